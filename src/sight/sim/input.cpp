#include "sight/sim/input.h"

#include "core/random.h"

namespace hitcheck::sight {

// One from each equal share of the spots.
std::vector<Viewpoint> Survey::sample_eyes(const Floor& from, Viewpoint like, int count) const {
  Random random(seed);
  const std::size_t samples = std::min(static_cast<std::size_t>(count), from.spots.size());
  std::vector<Viewpoint> eyes;
  for (std::size_t i = 0; i < samples; ++i) {
    const std::size_t first = i * from.spots.size() / samples;
    const Vec3 feet = from.point(
        static_cast<SpotId>(first + random.below((i + 1) * from.spots.size() / samples - first)));
    like.eye = eye_over(feet, eye_height);
    eyes.push_back(like);
  }
  return eyes;
}

}  // namespace hitcheck::sight
