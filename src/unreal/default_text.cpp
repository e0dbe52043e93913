#include "unreal/default_text.h"

#include <array>
#include <utility>

#include "core/numbers.h"
#include "core/text.h"
#include "unreal/cell_text.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

PropertyValue unreadable_default() {
  return {Undecoded{"a Blueprint default that hitcheck cannot tell"}};
}

/// The editor writes a small negative number as `-0.000000`, which is taken for plain 0.
PropertyValue real_default(double number) {
  return {number == 0 ? 0.0 : number};
}

bool is_enum_pin(const PinType& type) {
  return (type.category == "byte" || type.category == "enum") && !type.object.empty();
}

PropertyValue by_spelling(const CellValue& cell);

StructValue struct_by_spelling(const CellValue& cell, const std::string& type = {}) {
  StructValue value{type};
  for (const CellValue& child : cell.children)
    value.add(child.key.value_or(""), by_spelling(child));
  return value;
}

/// `key_enum` is empty unless the keys are known to be entries of that enum.
MapValue map_by_spelling(const CellValue& cell, const std::string& key_enum = {}) {
  MapValue map;
  for (const CellValue& child : cell.children) {
    const std::string key = child.key.value_or("");
    map.entries.push_back({{key}, by_spelling(child)});
    if (!key_enum.empty()) map.entries.back().key = {EnumValue{key_enum, key}};
  }
  return map;
}

/// For text whose type is not at hand.
PropertyValue by_spelling(const CellValue& cell) {
  if (cell.is_struct()) return {struct_by_spelling(cell)};
  if (cell.kind == CellValue::Kind::map) return {map_by_spelling(cell)};
  if (cell.kind == CellValue::Kind::list) {
    ArrayValue array;
    for (const CellValue& child : cell.children) array.items.push_back(by_spelling(child));
    return {std::move(array)};
  }
  if (const auto number = parse_number(cell.text)) return real_default(*number);
  if (cell.text == "True" || cell.text == "False") return {cell.text == "True"};
  return {display_text(cell.text.ends_with('\'') ? object_path(cell.text) : cell.text)};
}

PropertyValue struct_default(std::string_view text, const std::string& type, bool is_blueprint) {
  if (const auto cell = parse_cell(text)) return {struct_by_spelling(*cell, type)};
  // These have several spellings each, and are kept in the one that the editor chose.
  if (type == "Guid" || type == "DateTime" || type == "Timespan")
    return text.empty() ? unreadable_default() : PropertyValue{NameValue{std::string(text)}};
  StructValue value{type};
  if (type == "Vector" || type == "Rotator") {
    const std::vector<std::string_view> parts = split(text.empty() ? "0,0,0" : text, ',');
    const auto names =
        type == "Vector" ? std::array{"X", "Y", "Z"} : std::array{"Pitch", "Yaw", "Roll"};
    for (std::size_t i = 0; i < 3 && parts.size() == 3; ++i)
      value.add(names[i], by_spelling({.text = std::string(trim(parts[i]))}));
  }
  if (type == "GameplayTag" && text.empty()) value.add("TagName", {NameValue{"None"}});
  if (value.members.empty() && !(is_blueprint && text.empty())) return unreadable_default();
  return {std::move(value)};
}

PropertyValue scalar_default(std::string_view text, const PinType& type) {
  const std::string& category = type.category;
  if (category == "bool") return {equal_ignoring_case(text, "true")};
  if (category == "string") return {std::string(text)};
  if (category == "text") return {TextValue{display_text(text)}};
  if (is_enum_pin(type)) {
    if (text.empty()) return unreadable_default();
    return {EnumValue{type.object, std::string(entry_name(text))}};
  }
  const bool is_whole = category == "byte" || category == "int" || category == "int64";
  if (is_whole || category == "float" || category == "double" || category == "real") {
    const std::string_view digits = text.empty() ? "0" : text;
    if (const auto whole = parse_integer(digits); whole && is_whole) return {*whole};
    const auto number = parse_number(digits);
    return number ? real_default(*number) : unreadable_default();
  }
  std::string path(text.empty() ? "None" : object_path(text));
  if (category == "name") return {NameValue{std::move(path)}};
  // No package has given the object an index.
  return {SoftReference{std::move(path)}};
}

}  // namespace

PropertyValue read_default(std::string_view text, const PinType& type, bool is_blueprint) {
  if (is_none(type.container))
    return type.category == "struct" ? struct_default(text, type.object, is_blueprint)
                                     : scalar_default(text, type);
  const auto cell = parse_cell(text.empty() ? "()" : text);
  if (!cell) return unreadable_default();
  if (type.container == "Map")
    return {map_by_spelling(*cell, is_enum_pin(type) ? type.object : "")};
  std::vector<PropertyValue> items;
  for (const CellValue& item : cell->children) {
    items.push_back(type.category == "struct" ? by_spelling(item)
                                              : scalar_default(item.text, type));
    if (auto* structure = items.back().as<StructValue>()) structure->type = type.object;
  }
  if (type.container == "Set") return {SetValue{std::move(items)}};
  return {ArrayValue{std::move(items)}};
}

}  // namespace hitcheck
