#include "load/scene/read_motion.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "load/keys/takes.h"

namespace hitcheck {
namespace {

struct PathKeys : ObjectKeys {
  PathKeys() : ObjectKeys("path_key") {}
  Key<double> time{this, "time", takes::seconds(time_bounds), required,
                   "Later than that of the key before it."};
  Key<Vec3> offset{this, "offset", takes::vector(), Vec3(),
                   "From its location, in the world's directions."};
  Key<double> yaw{this, "yaw", takes::degrees(), 0,
                  "Added to its own yaw. A melee target moves, but does not turn."};
};

struct MotionKeys : ObjectKeys {
  MotionKeys() : ObjectKeys("motion") {}
  Key<Vec3> velocity{this, "velocity", takes::vector("cm/s", {.low = -1e5, .high = 1e5}), omissible,
                     "It is at its location at time 0."};
  Key<std::vector<Setting>> path{this, "path", takes::list_of(takes::object(keys<PathKeys>()), 1),
                                 omissible,
                                 "In place of a velocity. It moves evenly from key to key, and "
                                 "rests before the first and after the last."};
};

}  // namespace

void check_key_order(const Setting& where, double time, double earlier) {
  if (time >= earlier + 1e-9) return;
  where.fail(fmt::format("this key is no later than the one before it, at {} s", shortest(earlier)),
             "List the keys in order of time.");
}

const ObjectKeys& motion_keys() {
  return keys<MotionKeys>();
}

Motion read_motion(const Setting& owner) {
  const auto& form = keys<MotionKeys>();
  const auto velocity = form.velocity.find(owner);
  if (!form.path.in(owner)) return velocity ? Motion::at_velocity(*velocity) : Motion();
  at_most_one_of(owner, {&form.velocity, &form.path});
  const auto& key = keys<PathKeys>();
  std::vector<MotionKey> path;
  for (const Setting& item : form.path.of(owner)) {
    const double time = key.time.of(item);
    if (!path.empty()) check_key_order(key.time.at(item), time, path.back().time);
    path.push_back({time, {key.offset.of(item), key.yaw.of(item)}});
  }
  return Motion(std::move(path));
}

}  // namespace hitcheck
