#include "sight/sim/input.h"

#include "core/random.h"

namespace hitcheck::sight {

// One from each equal share of the spans.
std::vector<Viewpoint> SightInput::sample_eyes(const Floor& from, Viewpoint like, int count) const {
  Random random(seed);
  const std::size_t samples = std::min(static_cast<std::size_t>(count), from.spans.size());
  std::vector<Viewpoint> eyes;
  for (std::size_t i = 0; i < samples; ++i) {
    const std::size_t first = i * from.spans.size() / samples;
    const Vec3 feet = from.point(
        static_cast<SpanId>(first + random.below((i + 1) * from.spans.size() / samples - first)));
    like.eye = eye_over(feet, eye_height);
    eyes.push_back(like);
  }
  return eyes;
}

}  // namespace hitcheck::sight
