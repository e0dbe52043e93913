#include "load/animation/read_trace_method.h"

#include "load/keys/takes.h"

namespace hitcheck {
namespace {

constexpr auto method_types = std::to_array<Named<TraceMethod::Type>>({
    {"points", TraceMethod::Type::points},
    {"fixed_time", TraceMethod::Type::fixed_time},
    {"by_distance", TraceMethod::Type::by_distance},
    {"sample_animation", TraceMethod::Type::sample_animation},
});

struct TraceMethodKeys : ObjectKeys {
  TraceMethodKeys() : ObjectKeys("method") { tag_key = &type; }
  Key<TraceMethod::Type> type{this, "type", takes::choice(method_types, "method"), required,
                              "What is tested between two ticks."};
  Key<std::string> name{this, "name", takes::text(), by_default("the type"),
                        "Results are listed by it."};
  Key<int> count{this,
                 "count",
                 takes::integer({.low = 1, .high = 1000}),
                 by_default("6 points, or 4 samples"),
                 "Points along the blade, or samples in each tick.",
                 {"points", "sample_animation"}};
  Key<double> radius{this,
                     "radius",
                     takes::centimetres(not_negative),
                     by_default("the hit box's, or 1 for a Line"),
                     "Of the sphere at each point.",
                     {"points"}};
  Key<int> samples{this,
                   "samples",
                   takes::integer({.low = 1, .high = 100}),
                   1,
                   "The points are swept through this many true poses in each tick.",
                   {"points"}};
  Key<double> step{this,
                   "step",
                   takes::number(positive),
                   by_default("1/60 s, or the hit box's radius but at least 10 cm"),
                   "The seconds or centimetres from one pose to the next.",
                   {"fixed_time", "by_distance"}};
};

/// The defaults are those of common plugins, sized to the hit box so that the comparison is fair.
TraceMethod default_method(const Named<TraceMethod::Type>& type, const HitBox& box) {
  double radius = box.detection == Detection::box
                      ? std::min({box.extent.x, box.extent.y, box.extent.z})
                      : box.radius;
  if (box.detection == Detection::line) radius = 1;
  TraceMethod method{std::string(type.name), type.value, 4};
  if (type.value == TraceMethod::Type::points) method = {method.name, method.type, 6, radius};
  if (type.value == TraceMethod::Type::fixed_time) method.amount = 1.0 / 60;
  if (type.value == TraceMethod::Type::by_distance) method.amount = std::max(radius, 10.0);
  return method;
}

}  // namespace

KeyType<Setting> trace_method_type() {
  const auto& key = keys<TraceMethodKeys>();
  return takes::either({key.type.form, takes::object(key).form});
}

std::string_view name_of(TraceMethod::Type type) {
  const auto* const found = std::ranges::find(method_types, type, &Named<TraceMethod::Type>::value);
  return found == method_types.end() ? "" : found->name;
}

TraceMethod read_trace_method(const Setting& setting, const HitBox& box) {
  if (setting.kind() != ValueKind::object)
    return default_method(setting.choice(method_types, "method"), box);
  const auto& key = keys<TraceMethodKeys>();
  key.check(setting);
  TraceMethod method = default_method(
      *std::ranges::find(method_types, key.type.of(setting), &Named<TraceMethod::Type>::value),
      box);
  method.name = key.name.value_or(setting, method.name);
  method.count = key.count.value_or(setting, method.count);
  method.samples = key.samples.of(setting);
  method.amount = key.radius.value_or(setting, key.step.value_or(setting, method.amount));
  return method;
}

std::vector<TraceMethod> default_trace_methods(const HitBox& box) {
  std::vector<TraceMethod> methods;
  methods.reserve(method_types.size());
  for (const auto& type : method_types) methods.push_back(default_method(type, box));
  return methods;
}

}  // namespace hitcheck
