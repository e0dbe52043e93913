#include "unreal/curves.h"

#include <algorithm>
#include <array>
#include <cfloat>

#include "core/text.h"
#include "unreal/package/property_text.h"

namespace hitcheck {
namespace {

std::string interpolation_of(const PropertyValue* mode) {
  constexpr std::array<std::string_view, 3> names{"Linear", "Constant", "Cubic"};
  if (mode == nullptr) return "Linear";
  if (const auto* entry = mode->as<EnumValue>())
    return entry->entry.substr(entry->entry.find('_') + 1);
  const auto* index = mode->as<std::int64_t>();
  return index != nullptr && static_cast<std::size_t>(*index) < names.size()
             ? std::string(names[static_cast<std::size_t>(*index)])
             : "None";
}

/// Automatic tangents follow from the values.
bool has_own_tangents(const StructValue& key) {
  const std::string mode = member_text(key, "TangentMode");
  return interpolation_of(key.find("InterpMode")) == "Cubic" && (mode == "1" || mode == "2");
}

bool is_default_setting(const NamedValue& setting) {
  return setting.value.number() == FLT_MAX || scalar_text(setting.value) == "RCCE_Constant";
}

}  // namespace

bool stores_curve_mode(const Package& package) {
  return package.has(Since::package_owner) || package.has(custom::curve_table_mode);
}

StructValue curve_by_time(const StructValue& curve) {
  const PropertyValue* keys = curve.find("Keys");
  if (keys != nullptr && keys->items() == nullptr) return curve;
  StructValue row;
  StructValue tangents;
  std::vector<std::string> modes;
  for (const PropertyValue& item :
       keys == nullptr ? std::vector<PropertyValue>() : *keys->items()) {
    const auto* key = item.as<StructValue>();
    if (key == nullptr || key->find("Value") == nullptr) return curve;
    row.add(member_text(*key, "Time"), *key->find("Value"));
    modes.push_back(
        interpolation_of((key->find("InterpMode") != nullptr ? *key : curve).find("InterpMode")));
    if (has_own_tangents(*key))
      tangents.add(member_text(*key, "Time"),
                   {member_text(*key, "ArriveTangent") + " " + member_text(*key, "LeaveTangent")});
  }
  if (!modes.empty() && std::ranges::count(modes, modes.front()) == std::ssize(modes))
    modes.resize(1);
  if (!modes.empty()) row.add("Interpolation", {join(modes, " ")});
  if (!tangents.members.empty()) row.add("Tangents", {std::move(tangents)});
  for (const NamedValue& setting : curve.members) {
    if (setting.name != "Keys" && setting.name != "InterpMode" &&
        setting.name != "KeyHandlesToIndices" && !is_default_setting(setting))
      row.members.push_back(setting);
  }
  return row;
}

}  // namespace hitcheck
