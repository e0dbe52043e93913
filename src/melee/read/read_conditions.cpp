#include "melee/read/read_conditions.h"

#include "core/wording.h"
#include "load/animation/read_trace_method.h"
#include "load/scene/read_motion.h"
#include "load/scene/read_placement.h"

namespace hitcheck::melee {

Conditions read_conditions(const Setting& scenario, std::uint64_t seed) {
  Conditions conditions{.jitter = scenario.number_or("jitter", 0, {.low = 0, .high = 0.9}),
                        .late_tick = scenario.boolean_or("late_tick", false),
                        .seed = seed};
  if (const auto hitches = scenario.find("hitches")) {
    hitches->allow({"chance", "duration"});
    conditions.hitch_chance = hitches->at("chance").number(zero_to_one);
    conditions.hitch = hitches->at("duration").number({.low = 0, .high = 10});
  }
  if (const auto rate = scenario.find("pose_rate"))
    conditions.pose_rate = rate->number({.low = 0, .high = 1e4});
  return conditions;
}

std::optional<Motion> read_attacker(const Setting& scenario) {
  const auto attacker = scenario.find("attacker");
  if (!attacker) return std::nullopt;
  attacker->allow({"location", "yaw", "velocity", "path"});
  Motion motion = read_motion(*attacker);
  motion.start = {read_vector_or(*attacker, "location"), attacker->number_or("yaw", 0)};
  return motion;
}

std::vector<TraceMethod> read_methods(const Setting& scenario, const HitBox& hit_box) {
  std::vector<TraceMethod> methods;
  const auto list = scenario.find("methods");
  if (!list) return methods;
  if (list->kind() == ValueKind::boolean)
    return list->boolean() ? default_trace_methods(hit_box) : methods;
  for (const Setting& item : list->items()) {
    methods.push_back(read_trace_method(item, hit_box));
    if (std::ranges::count(methods, methods.back().name, &TraceMethod::name) > 1)
      item.fail("two methods are called " + quote(methods.back().name),
                R"(Give each its own "name".)");
  }
  return methods;
}

}  // namespace hitcheck::melee
