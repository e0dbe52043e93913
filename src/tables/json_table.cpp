#include "tables/json_table.h"

#include <algorithm>

#include "core/json_reader.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "tables/json_dialects.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

/// The first of a dump's exports that has this member, of a type that ends so.
Value fmodel_export(Value root, std::string_view type, std::string_view member) {
  if (!root.document().has_key(member)) return {};
  const auto fits = [&](Value item) {
    return item.member("Type").text().ends_with(type) && item.member(member).is_object();
  };
  if (!root.is_array()) return fits(root) ? root : Value();
  const auto found = std::find_if(root.begin(), root.end(), fits);
  return found == root.end() ? Value() : *found;
}

/// Every object in a dump has a name, a type and a class, whatever asset it is.
bool is_other_dump(Value root) {
  if (!root.is_array() || root.size() == 0) return false;
  const Value first = *root.begin();
  return first.member("Type") &&
         first.member("Class").text().find("Class'") != std::string_view::npos &&
         first.member("Class").text().ends_with(std::string(first.member("Type").text()) + "'");
}

bool has_times_for_members(const Table& table) {
  const auto is_time = [](const std::string& key) { return parse_number(key).has_value(); };
  const auto times = std::ranges::count_if(table.field_keys(), is_time);
  // The others are the empty key and the rows' name.
  return times > 0 && times + 2 == std::ssize(table.field_keys());
}

void add_exported_rows(Table& table, Value root, std::string_view key_name) {
  const NameId name = table.name_id(key_name);
  const auto key_of = [&](Value item) {
    const auto key = std::find_if(item.begin(), item.end(),
                                  [&](Value member) { return table.name_id(member) == name; });
    return key == item.end() ? Value() : *key;
  };
  if (!root.is_array() || is_other_dump(root) ||
      std::none_of(root.begin(), root.end(), [&](Value item) { return bool(key_of(item)); })) {
    throw InputError(rules::not_a_table, root.place(), "this JSON is not a DataTable",
                     "Unreal imports an array of objects, each with a " + quote(key_name) + ".");
  }
  table.reserve_rows(root.size());
  for (const Value item : root) {
    const Value key = key_of(item);
    table.add_row(
        {std::string(key.kind() == ValueKind::null ? "" : key.text()), item, key ? key : item});
  }
}

}  // namespace

Table read_json_table(const SourcePtr& source, std::string_view key) {
  const ParsedJson parsed = parse_json(source);
  const bool dumped = bool(fmodel_export(parsed.document->root(), "DataTable", "Rows"));
  const auto document =
      in_export_form(parsed.document, dumped ? JsonDialect::fmodel : JsonDialect::unreal);
  Table table(document, dumped ? TableFormat::dump : TableFormat::json,
              [text = std::string_view(source->text())](std::size_t offset) {
                return text[offset] == '"' ? std::optional(json_string_at(text, offset))
                                           : std::nullopt;
              });
  if (!dumped) {
    add_exported_rows(table, document->root(), key.empty() ? "Name" : key);
    if (has_times_for_members(table)) table.kind = DataKind::curve_table;
    if (parsed.first_non_standard_token) table.add_quirk("comments or trailing commas");
    return table;
  }
  const Value dump = fmodel_export(document->root(), "DataTable", "Rows");
  table.declare_struct(object_name(dump.member("Properties").member("RowStruct").text()));
  for (const Value row : dump.member("Rows")) table.add_row({std::string(row.key()), row, row});
  return table;
}

}  // namespace hitcheck
