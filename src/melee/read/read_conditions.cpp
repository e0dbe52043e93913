#include "melee/read/read_conditions.h"

#include "load/keys/takes.h"
#include "load/scene/read_motion.h"

namespace hitcheck::melee {
namespace {

struct HitchKeys : ObjectKeys {
  HitchKeys() : ObjectKeys("hitches") {}
  Key<double> chance{this, "chance", takes::number(zero_to_one), required,
                     "That any one frame has a hitch."};
  Key<double> duration{this, "duration", takes::seconds({.low = 0, .high = 10}), required,
                       "What a hitch adds to its frame."};
};

struct AttackerKeys : ObjectKeys {
  AttackerKeys() : ObjectKeys("attacker", {&motion_keys()}) {}
  Key<Vec3> location{this, "location", takes::vector(), Vec3(),
                     "Where the origin of the swing is."};
  Key<double> yaw{this, "yaw", takes::degrees(), 0, "Which way the attacker faces."};
};

struct ConditionKeys : ObjectKeys {
  ConditionKeys() : ObjectKeys("real_conditions") {}
  Key<Setting> attacker{this, "attacker", takes::object(keys<AttackerKeys>()),
                        by_default("at the origin, facing +X"), "Who carries the swing."};
  Key<double> jitter{this, "jitter", takes::number({.low = 0, .high = 0.9}), 0,
                     "Each frame is longer or shorter by up to this share, drawn from the `seed`."};
  Key<Setting> hitches{this, "hitches", takes::object(keys<HitchKeys>()), omissible,
                       "Frames that take much longer than the rest."};
  Key<bool> late_tick{this, "late_tick", takes::boolean(),
                      by_default("true for an `attack`, as in Unreal"),
                      "The first tick past the window's end is tested too, as when a notify state "
                      "ends an update late."};
  Key<double> pose_rate{this, "pose_rate", takes::number({.low = 0, .high = 1e4}),
                        by_default("at every tick"),
                        "The server updates the pose this many times a second. 0 is never."};
};

}  // namespace

const ObjectKeys& condition_keys() {
  return keys<ConditionKeys>();
}

Conditions read_conditions(const Setting& scenario, std::uint64_t seed, bool usually_late) {
  const auto& key = keys<ConditionKeys>();
  Conditions conditions{.jitter = key.jitter.of(scenario),
                        .late_tick = key.late_tick.value_or(scenario, usually_late),
                        .pose_rate = key.pose_rate.find(scenario),
                        .seed = seed};
  if (const auto hitches = key.hitches.find(scenario)) {
    conditions.hitch_chance = keys<HitchKeys>().chance.of(*hitches);
    conditions.hitch = keys<HitchKeys>().duration.of(*hitches);
  }
  return conditions;
}

std::optional<Motion> read_attacker(const Setting& scenario) {
  const auto attacker = keys<ConditionKeys>().attacker.find(scenario);
  if (!attacker) return std::nullopt;
  Motion motion = read_motion(*attacker);
  motion.start = {keys<AttackerKeys>().location.of(*attacker),
                  keys<AttackerKeys>().yaw.of(*attacker)};
  return motion;
}

}  // namespace hitcheck::melee
