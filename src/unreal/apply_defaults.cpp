#include "unreal/apply_defaults.h"

#include <algorithm>
#include <utility>

#include "unreal/names.h"
#include "unreal/package/property_text.h"

namespace hitcheck {
namespace {

NamedValue* member_like(StructValue& value, const std::string& name) {
  auto found = std::ranges::find(value.members, name, &NamedValue::name);
  if (found == value.members.end())
    found = std::ranges::find(value.members, field_key(name),
                              [](const NamedValue& member) { return field_key(member.name); });
  return found == value.members.end() ? nullptr : &*found;
}

/// A default that is a struct comes from untyped text, and cannot be compared member by member. So
/// any stored struct of its type stands for it.
std::string set_identity(const PropertyValue& item) {
  const auto* structure = item.as<StructValue>();
  return structure == nullptr ? scalar_text(item) : structure->type;
}

void add_left_out_items(SetValue& set, const std::vector<PropertyValue>& defaults,
                        ExpansionBudget& budget) {
  for (const PropertyValue& item : defaults) {
    if (std::ranges::count(set.items, set_identity(item), set_identity) == 0)
      budget.spend_on_copy(set.items.emplace_back(item));
  }
}

void add_left_out_entries(MapValue& map, const MapValue& defaults, ExpansionBudget& budget) {
  const auto key_of = [](const MapEntry& entry) { return key_text(entry.key); };
  for (const MapEntry& entry : defaults.entries) {
    if (std::ranges::count(map.entries, key_of(entry), key_of) +
            std::ranges::count(map.removed, key_of(entry), key_text) ==
        0)
      budget.spend_on_copy(map.entries.emplace_back(entry).value, key_of(entry));
  }
}

/// Neither an old tag nor an outer struct's default text names the type of a struct or an enum.
void take_type(PropertyValue& value, const PropertyValue& initial) {
  auto* structure = value.as<StructValue>();
  if (structure != nullptr && structure->type.empty() && initial.is<StructValue>())
    structure->type = initial.as<StructValue>()->type;
  const auto* declared = initial.as<EnumValue>();
  if (declared == nullptr) return;
  if (value.is<std::string, NameValue>() ||
      (value.is<EnumValue>() && value.as<EnumValue>()->type.empty()))
    value = {EnumValue{declared->type, std::string(entry_name(scalar_text(value)))}};
}

}  // namespace

void add_left_out_members(StructValue& value, const StructValue& defaults,
                          ExpansionBudget& budget) {
  for (const auto& [name, initial] : defaults.members) {
    NamedValue* own = member_like(value, name);
    if (own == nullptr) {
      budget.spend_on_copy(initial, name);
      value.add(name, initial);
    } else if (own->value.is<StructValue>() && initial.is<StructValue>()) {
      add_left_out_members(*own->value.as<StructValue>(), *initial.as<StructValue>(), budget);
    } else if (own->value.is<MapValue>() && initial.is<MapValue>()) {
      add_left_out_entries(*own->value.as<MapValue>(), *initial.as<MapValue>(), budget);
    } else if (own->value.is<SetValue>() && initial.items() != nullptr) {
      add_left_out_items(*own->value.as<SetValue>(), *initial.items(), budget);
    }
  }
}

void apply_defaults(StructValue& value, const StructValue& defaults, ExpansionBudget& budget) {
  add_left_out_members(value, defaults, budget);
  std::vector<NamedValue> arranged;
  arranged.reserve(defaults.members.size());
  for (const auto& [name, initial] : defaults.members) {
    arranged.push_back({name, member_like(value, name)->value});
    take_type(arranged.back().value, initial);
  }
  value.members = std::move(arranged);
}

}  // namespace hitcheck
