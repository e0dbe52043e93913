#include "tables/same_value.h"

#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "tables/scalars.h"
#include "unreal/cell_text.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

/// Without localisation keys and carriage returns.
std::string plain_text(const Field& field) {
  std::string text = display_text(
      field.table().written(field.value()).value_or(std::string(field.value().text())));
  std::erase(text, '\r');
  return text;
}

/// `/game/a/b` for `Class'/Game/A/B.B'`; empty unless it is a reference.
std::string reference_key(std::string_view text) {
  const std::string_view path = object_path(text);
  if (!path.starts_with('/') || path.find(' ') != std::string::npos) return "";
  const std::size_t dot = path.rfind('.');
  const bool repeats =
      dot != std::string::npos &&
      equal_ignoring_case(path.substr(path.rfind('/') + 1, dot - path.rfind('/') - 1),
                          path.substr(dot + 1));
  return lower(repeats ? path.substr(0, dot) : path);
}

/// The engine keeps most numbers as 32-bit floats, and exports six decimals.
bool same_number(Value a, Value b, bool across_formats) {
  const auto x = as_number(a);
  const auto y = as_number(b);
  if (!x || !y) return false;
  if (as_integer(a) && as_integer(b)) return as_integer(a) == as_integer(b);
  const bool fits = std::max(std::abs(*x), std::abs(*y)) <= std::numeric_limits<float>::max();
  return *x == *y || (fits && static_cast<float>(*x) == static_cast<float>(*y)) ||
         (across_formats && std::abs(*x - *y) <= 0.501e-6);
}

bool same_entry(std::string_view entry, Value other, const Schema* schema) {
  if (field_key(entry_name(entry)) == field_key(entry_name(other.text()))) return true;
  // Without its enum, nothing says that a number or a label is another entry.
  bool known = false;
  for (const EnumType* type :
       schema == nullptr ? std::vector<const EnumType*>() : schema->enums_with(entry)) {
    if (type->find(other.text()) == type->find(entry)) return true;
    known = true;
  }
  const auto is_internal = [](std::string_view name) {
    return entry_name(name).starts_with("NewEnumerator");
  };
  return is_blank(other) || (!known && as_integer(other)) ||
         is_internal(entry) != is_internal(other.text());
}

/// A tag, or a list of one, may be written as its only value.
Field innermost(Field field) {
  while (field.value().size() == 1 && field.value().is_object() && field["TagName"])
    field = field["TagName"];
  return field;
}

/// Of two assets, one value that is not decoded differs from a decoded one, or from other bytes.
bool differ_in_bytes(const Field& a, const Field& b) {
  const auto is_told = [](const Field& field) {
    return field.stored() && (!is_unknown(field.value()) || !field.stored_type().empty());
  };
  return is_told(a) && is_told(b) &&
         (a.stored() != b.stored() || a.stored_type() != b.stored_type());
}

bool same_as_stored(const Field& stored, const Field& other, const Schema* schema) {
  const std::string text = plain_text(other);

  if (stored.stored() == Stored::entry || stored.stored() == Stored::removed_entry)
    return same_entry(stored.value().text(), other.value(), schema);
  if (stored.stored() == Stored::name || stored.stored() == Stored::reference)
    return equal_ignoring_case(stored.value().text(), trim(text)) ||
           (is_none(stored.value().text()) && is_none(trim(text)));
  return plain_text(stored) == text ||
         (text.starts_with("LOCTABLE(") &&
          imported_name(text) == imported_name(stored.value().text()));
}

}  // namespace

bool is_zero(Value value) {
  if (value.is_container())
    return std::all_of(value.begin(), value.end(), is_zero) &&
           (value.is_object() || value.size() == 0);
  return is_blank(value) || is_none(trim(value.text())) || as_number(value) == 0.0 ||
         as_flag(value) == false;
}

bool same_scalar(const Field& a, const Field& b, const Schema* schema) {
  if (is_unknown(a.value()) || is_unknown(b.value())) return !differ_in_bytes(a, b);
  const Field first = innermost(a);
  const Field second = innermost(b);
  const Value x = first.value();
  const Value y = second.value();
  if (const std::string path = reference_key(x.text());
      !path.empty() && path == reference_key(y.text()))
    return true;
  if (first.stored() && x.kind() == ValueKind::string) return same_as_stored(first, second, schema);
  if (second.stored() && y.kind() == ValueKind::string)
    return same_as_stored(second, first, schema);
  if (is_blank(x) || is_blank(y) || x.is_container() || y.is_container())
    return (is_zero(x) && is_zero(y)) ||
           (!plain_text(first).empty() && plain_text(first) == plain_text(second));
  if (plain_text(first) == plain_text(second) || (as_flag(x) && as_flag(x) == as_flag(y)))
    return true;
  if (as_number(x) && as_number(y))
    return same_number(x, y, a.table().format() != b.table().format());
  const bool qualified =
      (x.text().find("::") == std::string::npos) != (y.text().find("::") == std::string::npos);
  return qualified && entry_name(x.text()) == entry_name(y.text());
}

std::string map_key(std::string_view key) {
  const auto cell = parse_cell(key);
  const std::string plain = cell && cell->is_struct() && cell->children.size() == 1
                                ? cell->children.front().text
                                : std::string(key);
  if (const auto number = parse_number(trim(plain))) return shortest(*number);
  const std::string path = reference_key(plain);
  return path.empty() ? lower(imported_name(entry_name(plain))) : path;
}

std::string value_text(const Field& field) {
  const Value value = field.value();
  if (is_unknown(value))
    return field.stored_type().empty() ? "?"
                                       : fmt::format("? (not decoded: {})", field.stored_type());
  if (!value.is_container()) return display_text(value.text());
  std::vector<std::string> parts;
  for (const Value child : value)
    parts.push_back((value.is_object() ? std::string(child.key()) + "=" : "") +
                    value_text(field.to(child)));
  return fmt::format("({})", join(parts, ","));
}

}  // namespace hitcheck
