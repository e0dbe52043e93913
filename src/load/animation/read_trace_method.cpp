#include "load/animation/read_trace_method.h"

namespace hitcheck {
namespace {

constexpr auto method_types = std::to_array<Named<TraceMethod::Type>>({
    {"points", TraceMethod::Type::points},
    {"fixed_time", TraceMethod::Type::fixed_time},
    {"by_distance", TraceMethod::Type::by_distance},
    {"sample_animation", TraceMethod::Type::sample_animation},
});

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

TraceMethod read_trace_method(const Setting& setting, const HitBox& box) {
  if (setting.kind() != ValueKind::object)
    return default_method(setting.choice(method_types, "method"), box);
  TraceMethod method = default_method(setting.at("type").choice(method_types, "method"), box);
  constexpr Bounds counts{.low = 1, .high = 1000};
  method.name = setting.text_or("name", method.name);
  if (method.type == TraceMethod::Type::points) {
    setting.allow({"type", "name", "count", "radius"});
    method.count = setting.integer_or("count", method.count, counts);
    method.amount = setting.number_or("radius", method.amount, not_negative);
  } else if (method.type == TraceMethod::Type::sample_animation) {
    setting.allow({"type", "name", "count"});
    method.count = setting.integer_or("count", method.count, counts);
  } else {
    setting.allow({"type", "name", "step"});
    method.amount = setting.number_or("step", method.amount, positive);
  }
  return method;
}

std::vector<TraceMethod> default_trace_methods(const HitBox& box) {
  std::vector<TraceMethod> methods;
  methods.reserve(method_types.size());
  for (const auto& type : method_types) methods.push_back(default_method(type, box));
  return methods;
}

}  // namespace hitcheck
