#include "scene/mover.h"

#include "geometry/time_intervals.h"
#include "scene/read_swing.h"

namespace hitcheck {

Transform Motion::applied(const Transform& place, double time) const {
  if (!moves()) return place;
  const Pose pose = path ? path->at(time) : Pose();
  return {axes_of(spin * time + pose.rotation) * place.axes, place.origin + pose.start};
}

VelocityBound Motion::velocity_bound(double time) const {
  VelocityBound bound = path ? path->velocity_bound(time) : VelocityBound();
  bound.angular += radians_bound(spin);
  return bound;
}

Motion read_full_motion(const Setting& owner) {
  Motion motion{read_motion(owner)};
  if (owner.find("path")) motion.last_key = motion.path->own_time().high;
  if (const auto spin = owner.find("spin")) {
    const std::vector<double> rates =
        spin->numbers(3, "[pitch, yaw, roll]", {.low = -36000, .high = 36000});
    motion.spin = {rates[0], rates[1], rates[2]};
  }
  return motion;
}

std::vector<Mover> read_movers(const Loader& loader, std::span<const Setting> items,
                               Setting::Keys more_keys) {
  more_keys.insert(more_keys.end(), {"velocity", "path", "spin"});
  std::vector<Mover> movers;
  movers.reserve(items.size());
  for (Actor& actor : read_actors(loader, items, more_keys))
    movers.push_back({std::move(actor), read_full_motion(items[movers.size()])});
  return movers;
}

std::vector<double> read_frames(const Setting& scenario, double last_key, bool moves,
                                std::size_t per_frame) {
  if (moves && last_key <= 0 && !scenario.find("duration"))
    scenario.fail("something moves, but nothing says for how long",
                  R"(Add "duration", in seconds.)");
  const double duration =
      scenario.number_or("duration", std::max(last_key, 0.0), {.low = 0, .high = 86400});
  const double fps = scenario.number_or("fps", 60, {.low = 0, .high = 10000, .above_low = true});
  check_work(scenario, duration * fps * static_cast<double>(std::max<std::size_t>(per_frame, 50)),
             5e7, "the frames and the bodies, counted as at least 50,",
             "Give a shorter duration or a lower fps.");
  return frame_times(duration, fps);
}

}  // namespace hitcheck
