#include "melee/read/read_conditions.h"

#include "core/wording.h"
#include "load/scene/read_motion.h"
#include "load/scene/read_placement.h"

namespace hitcheck::melee {
namespace {

constexpr auto method_types = std::to_array<Named<Method::Type>>({
    {"points", Method::Type::points},
    {"fixed_time", Method::Type::fixed_time},
    {"by_distance", Method::Type::by_distance},
    {"sample_animation", Method::Type::sample_animation},
});

/// The defaults are those of common plugins, sized to the hit box so that the comparison is fair.
Method default_method(const Named<Method::Type>& type, const HitBox& box) {
  double radius = box.detection == Detection::box
                      ? std::min({box.extent.x, box.extent.y, box.extent.z})
                      : box.radius;
  if (box.detection == Detection::line) radius = 1;
  Method method{std::string(type.name), type.value, 4};
  if (type.value == Method::Type::points) method = {method.name, method.type, 6, radius};
  if (type.value == Method::Type::fixed_time) method.amount = 1.0 / 60;
  if (type.value == Method::Type::by_distance) method.amount = std::max(radius, 10.0);
  return method;
}

Method read_method(const Setting& setting, const HitBox& box) {
  if (setting.kind() != ValueKind::object)
    return default_method(setting.choice(method_types, "method"), box);
  Method method = default_method(setting.at("type").choice(method_types, "method"), box);
  constexpr Bounds counts{.low = 1, .high = 1000};
  method.name = setting.text_or("name", method.name);
  if (method.type == Method::Type::points) {
    setting.allow({"type", "name", "count", "radius"});
    method.count = setting.integer_or("count", method.count, counts);
    method.amount = setting.number_or("radius", method.amount, not_negative);
  } else if (method.type == Method::Type::sample_animation) {
    setting.allow({"type", "name", "count"});
    method.count = setting.integer_or("count", method.count, counts);
  } else {
    setting.allow({"type", "name", "step"});
    method.amount = setting.number_or("step", method.amount, positive);
  }
  return method;
}

}  // namespace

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

std::vector<Method> read_methods(const Setting& scenario, const HitBox& hit_box) {
  std::vector<Method> methods;
  const auto list = scenario.find("methods");
  if (!list) return methods;
  if (list->kind() == ValueKind::boolean) {
    for (const auto& type :
         std::span(method_types).first(list->boolean() ? method_types.size() : 0))
      methods.push_back(default_method(type, hit_box));
    return methods;
  }
  for (const Setting& item : list->items()) {
    methods.push_back(read_method(item, hit_box));
    if (std::ranges::count(methods, methods.back().name, &Method::name) > 1)
      item.fail("two methods are called " + quote(methods.back().name),
                R"(Give each its own "name".)");
  }
  return methods;
}

}  // namespace hitcheck::melee
