#include "load/scene/read_motion.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "geometry/time_intervals.h"
#include "load/scene/read_placement.h"

namespace hitcheck {

namespace {

Motion read_path(const Setting& owner) {
  if (!owner.find("velocity") && !owner.find("path")) return {};
  const Setting form = owner.one_of({"velocity", "path"});
  if (form.key() == "velocity")
    return Motion::at_velocity(read_vector(form, {.low = -1e5, .high = 1e5}));
  std::vector<MotionKey> keys;
  for (const Setting& key : form.items(1)) {
    key.allow({"time", "offset", "yaw"});
    keys.push_back({read_key_time(key, keys.empty() ? -infinity : keys.back().time),
                    {read_vector_or(key, "offset"), key.number_or("yaw", 0)}});
  }
  return Motion(std::move(keys));
}

}  // namespace

double read_key_time(const Setting& key, double earlier) {
  const double time = key.at("time").number(time_bounds);
  if (time < earlier + 1e-9) {
    key.at("time").fail(
        fmt::format("this key is no later than the one before it, at {} s", shortest(earlier)),
        "List the keys in order of time.");
  }
  return time;
}

Motion read_motion(const Setting& owner) {
  Motion motion = read_path(owner);
  if (const auto spin = owner.find("spin")) {
    const std::vector<double> rates =
        spin->numbers(3, "[pitch, yaw, roll]", {.low = -36000, .high = 36000});
    motion.spin = {rates[0], rates[1], rates[2]};
  }
  return motion;
}

std::vector<Actor> read_moving_actors(const Loader& loader, std::span<const Setting> items,
                                      Setting::Keys more_keys) {
  more_keys.insert(more_keys.end(), {"velocity", "path", "spin"});
  std::vector<Actor> actors = read_actors(loader, items, more_keys);
  for (std::size_t i = 0; i < actors.size(); ++i) actors[i].motion = read_motion(items[i]);
  return actors;
}

std::vector<double> read_frames(const Setting& scenario, double last_key, bool moves,
                                std::size_t per_frame) {
  if (moves && last_key <= 0 && !scenario.find("duration"))
    scenario.fail("something moves, but nothing says for how long",
                  R"(Add "duration", in seconds.)");
  const double duration =
      scenario.number_or("duration", std::max(last_key, 0.0), {.low = 0, .high = 86400});
  const double fps = scenario.number_or("fps", 60, {.low = 0, .high = 10000, .above_low = true});
  check_work(scenario.place(),
             duration * fps * static_cast<double>(std::max<std::size_t>(per_frame, 50)), 5e7,
             "the frames and the bodies, counted as at least 50,",
             "Give a shorter duration or a lower fps.");
  return frame_times(duration, fps);
}

}  // namespace hitcheck
