#include "load/scene/read_frames.h"

#include "geometry/time_intervals.h"
#include "load/keys/takes.h"
#include "model/motion.h"

namespace hitcheck {
namespace {

struct FrameKeys : ObjectKeys {
  FrameKeys() : ObjectKeys("sampling") {}
  Key<double> duration{
      this, "duration", takes::seconds({.low = 0, .high = Motion::longest}),
      by_default("until the last key"),
      "How long moving things are followed. It is needed if something moves and nothing has keys."};
  Key<double> fps{this, "fps", takes::number({.low = 0, .high = 10000, .above_low = true}), 60,
                  "How many times a second they are sampled."};
};

}  // namespace

const ObjectKeys& frame_keys() {
  return keys<FrameKeys>();
}

std::vector<double> read_frames(const Setting& scenario, double last_key, bool moves,
                                std::size_t per_frame) {
  const auto& key = keys<FrameKeys>();
  if (moves && last_key <= 0 && !key.duration.in(scenario))
    scenario.fail("something moves, but nothing says for how long",
                  R"(Add "duration", in seconds.)");
  const double duration = key.duration.value_or(scenario, std::max(last_key, 0.0));
  const double fps = key.fps.of(scenario);
  check_work(scenario.place(),
             duration * fps * static_cast<double>(std::max<std::size_t>(per_frame, 50)), 5e7,
             "the frames and the bodies, counted as at least 50,",
             "Give a shorter duration or a lower fps.");
  return frame_times(duration, fps);
}

}  // namespace hitcheck
