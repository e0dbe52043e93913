#include "tables/json_table.h"

#include <algorithm>

#include "core/json_reader.h"

namespace hitcheck {

Table read_json_table(const SourcePtr& source) {
  const ParsedJson parsed = parse_json(source);
  const Value root = parsed.document->root();
  Table table(parsed.document);
  const NameId name = table.name_id("Name");
  const auto key_of = [&](Value item) {
    const auto key = std::find_if(item.begin(), item.end(),
                                  [&](Value member) { return table.name_id(member) == name; });
    return key == item.end() ? Value() : *key;
  };
  if (!root.is_array() ||
      std::none_of(root.begin(), root.end(), [&](Value item) { return bool(key_of(item)); })) {
    throw InputError(rules::not_a_table, root.place(), "this is not a DataTable export",
                     "Unreal exports an array of objects, each with a \"Name\".");
  }
  for (const Value item : root) {
    const Value key = key_of(item);
    table.add_row(
        {std::string(key.kind() == ValueKind::null ? "" : key.text()), item, key ? key : item});
  }
  return table;
}

}  // namespace hitcheck
