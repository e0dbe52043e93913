#include "tables/default_text.h"

#include "core/numbers.h"
#include "core/text.h"
#include "unreal/cell_text.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

Decoded unreadable_default() {
  return Decoded::unknown("a Blueprint default that hitcheck cannot tell");
}

/// For text whose type is not at hand.
Decoded by_spelling(const CellValue& cell) {
  if (cell.kind == CellValue::Kind::scalar) {
    if (const auto number = parse_number(cell.text)) return Decoded::number(shortest(*number));
    if (cell.text == "True" || cell.text == "False") return Decoded::flag(cell.text == "True");
    return Decoded::string(
        display_text(cell.text.ends_with('\'') ? object_path(cell.text) : cell.text));
  }
  Decoded value{cell.kind == CellValue::Kind::list ? ValueKind::array : ValueKind::object,
                cell.kind == CellValue::Kind::map ? Stored::map : Stored::plain};
  for (const CellValue& child : cell.children)
    value.add(child.key.value_or(""), by_spelling(child));
  return value;
}

Decoded struct_default(std::string_view text, const std::string& type, bool is_blueprint) {
  Decoded value = Decoded::structure(type);
  if (const auto cell = parse_cell(text)) {
    value.children = by_spelling(*cell).children;
    return value;
  }
  if (type == "Guid" || type == "DateTime" || type == "Timespan")
    return text.empty() ? unreadable_default() : Decoded::string(std::string(text), Stored::name);
  if (type == "Vector" || type == "Rotator") {
    const std::vector<std::string_view> parts = split(text.empty() ? "0,0,0" : text, ',');
    const auto names =
        type == "Vector" ? std::array{"X", "Y", "Z"} : std::array{"Pitch", "Yaw", "Roll"};
    for (std::size_t i = 0; i < 3 && parts.size() == 3; ++i)
      value.add(names[i], by_spelling({.text = std::string(trim(parts[i]))}));
  }
  if (type == "GameplayTag" && text.empty())
    value.add("TagName", Decoded::string("None", Stored::name));
  return !value.children.empty() || (is_blueprint && text.empty()) ? value : unreadable_default();
}

Decoded scalar_default(std::string_view text, const PinType& type) {
  const std::string& category = type.category;
  if (category == "bool") return Decoded::flag(equal_ignoring_case(text, "true"));
  if (category == "string" || category == "text")
    return Decoded::string(category == "text" ? display_text(text) : std::string(text));
  if ((category == "byte" || category == "enum") && !type.object.empty()) {
    Decoded entry = text.empty() ? unreadable_default()
                                 : Decoded::string(std::string(entry_name(text)), Stored::entry);
    entry.enum_type = type.object;
    return entry;
  }
  if (category == "byte" || category == "int" || category == "int64" || category == "float" ||
      category == "double" || category == "real") {
    if (const auto whole = parse_integer(text.empty() ? "0" : text))
      return Decoded::number(std::to_string(*whole));
    const auto number = parse_number(text);
    return number ? Decoded::number(shortest(*number)) : unreadable_default();
  }
  return Decoded::string(text.empty() ? "None" : std::string(object_path(text)), Stored::name);
}

}  // namespace

Decoded read_default(std::string_view text, const PinType& type, bool is_blueprint) {
  if (is_none(type.container))
    return type.category == "struct" ? struct_default(text, type.object, is_blueprint)
                                     : scalar_default(text, type);
  const auto cell = parse_cell(text.empty() ? "()" : text);
  if (!cell) return unreadable_default();
  if (type.container == "Map")
    return {ValueKind::object,           Stored::map, "",
            by_spelling(*cell).children, "",          is_blueprint ? type.object : ""};
  Decoded list = Decoded::list(type.container == "Set" ? Stored::set : Stored::plain);
  for (const CellValue& item : cell->children) {
    list.children.push_back(type.category == "struct" ? by_spelling(item)
                                                      : scalar_default(item.text, type));
    if (list.children.back().kind == ValueKind::object) list.children.back().text = type.object;
  }
  return list;
}

}  // namespace hitcheck
