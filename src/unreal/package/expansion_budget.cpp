#include "unreal/package/expansion_budget.h"

#include <stdexcept>

#include "unreal/package/property_text.h"

namespace hitcheck {

void ExpansionBudget::spend(const PropertyValue& value, std::string_view name) {
  constexpr std::size_t cost_of_any_value = 128;
  std::size_t cost = cost_of_any_value + name.size();
  if (const auto* structure = value.as<StructValue>()) {
    cost += structure->type.size();
  } else if (const auto* undecoded = value.as<Undecoded>()) {
    cost += undecoded->what.size();
  } else if (!value.number()) {
    cost += scalar_text(value).size();
  }
  if (cost > left_)
    throw std::length_error("its values expand far beyond what a file of its size could hold");
  left_ -= cost;
}

void ExpansionBudget::spend_on_copy(const PropertyValue& value, std::string_view name) {
  spend(value, name);
  if (const auto* structure = value.as<StructValue>()) {
    for (const NamedValue& member : structure->members) spend_on_copy(member.value, member.name);
  } else if (const auto* map = value.as<MapValue>()) {
    for (const MapEntry& entry : map->entries) spend_on_copy(entry.value, key_text(entry.key));
  } else {
    for_each_child(value, [&](const PropertyValue& item) { spend_on_copy(item); });
  }
}

}  // namespace hitcheck
