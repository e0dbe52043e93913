#include "report/property_json.h"

#include "core/numbers.h"
#include "unreal/names.h"
#include "unreal/package/property_text.h"

namespace hitcheck {

Json property_json(const StructValue& values) {
  const bool is_list = values.type == "Vector" || values.type == "Rotator" || values.type == "Quat";
  Json json = is_list ? Json::array() : Json::object();
  for (const auto& [name, value] : values.members) {
    if (is_list) {
      json.push_back(property_json(value));
    } else {
      json[std::string(authored_name(name))] =
          name == "_class" ? Json(object_name(scalar_text(value))) : property_json(value);
    }
  }
  return json;
}

Json property_json(const PropertyValue& value) {
  if (const auto* values = value.as<StructValue>()) return property_json(*values);
  if (const auto* items = value.items())
    return json_array(*items, [](const PropertyValue& item) { return property_json(item); });
  if (const auto* map = value.as<MapValue>()) {
    Json json = Json::object();
    for (const MapEntry& entry : map->entries)
      json[key_text(entry.key)] = property_json(entry.value);
    return json;
  }
  if (const bool* flag = value.as<bool>()) return *flag;
  if (value.number()) return parse_number(scalar_text(value));
  return value.is<Undecoded, UnsetOptional>() ? Json() : Json(scalar_text(value));
}

}  // namespace hitcheck
