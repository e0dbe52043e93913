#include "unreal/package/property_value.h"

#include <algorithm>
#include <utility>

namespace hitcheck {

void StructValue::add(std::string name, PropertyValue value) {
  members.push_back({std::move(name), std::move(value)});
}

const PropertyValue* StructValue::find(std::string_view name) const {
  const auto found = std::ranges::find(members, name, &NamedValue::name);
  return found == members.end() ? nullptr : &found->value;
}

std::optional<double> PropertyValue::number() const {
  if (const auto* real = as<double>()) return *real;
  if (const auto* real = as<float>()) return *real;
  if (const auto* whole = as<std::int64_t>()) return static_cast<double>(*whole);
  if (const auto* whole = as<std::uint64_t>()) return static_cast<double>(*whole);
  return std::nullopt;
}

const std::vector<PropertyValue>* PropertyValue::items() const {
  if (const auto* array = as<ArrayValue>()) return &array->items;
  if (const auto* set = as<SetValue>()) return &set->items;
  return nullptr;
}

}  // namespace hitcheck
