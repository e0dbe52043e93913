#include "tables/struct_match.h"

#include <algorithm>

#include "core/text.h"
#include "core/wording.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

struct Likeness {
  double share =
      0;  ///< Of all columns and properties, those that pair up; 0 if that may be an accident.
  bool is_sure = false;
};

Likeness likeness(std::span<const std::string> columns, const StructType& type, bool name_is_key) {
  std::vector<std::string> unpaired(columns.begin(), columns.end());
  std::vector<std::string> unfilled;
  double paired = 0;
  for (const Property& property : type.properties) {
    if (std::erase(unpaired, field_key(property.name)) > 0 ||
        std::erase(unpaired, field_key(property.display_name)) > 0) {
      ++paired;
    } else if (!property.optional && !(name_is_key && field_key(property.name) == "name")) {
      unfilled.push_back(field_key(property.name));
    }
  }
  if (paired == 0) return {};
  const auto slips =
      static_cast<double>(std::ranges::count_if(unpaired, [&](const std::string& column) {
        return likely_meant(column, unfilled).has_value();
      }));
  const auto total = static_cast<double>(columns.size());
  const double share = (paired + 0.75 * slips) /
                       std::max(total + static_cast<double>(unfilled.size()) - slips, total);
  const bool subset = paired >= 3 && paired + slips >= total;
  const bool extended = !type.complete && paired >= 2 && unfilled.empty();
  if (share <= 0.5 && (share != 0.5 || paired < 2) && !subset && !extended) return {};
  const bool exact = paired + slips >= total && static_cast<double>(unfilled.size()) <= slips;
  return {share, exact || subset || (paired >= 4 && 4 * (paired + slips) >= 3 * total)};
}

/// The row structs that have one of the columns, by name. A column that very many have says little,
/// so the rarest are taken until there are enough.
std::map<std::string_view, const StructType*> candidates_for(std::span<const std::string> columns,
                                                             const Schema& schema) {
  constexpr std::size_t enough = 64;
  std::vector<std::span<const StructType* const>> lists;
  for (const std::string& column : columns) lists.push_back(schema.row_structs_with(column));
  std::ranges::stable_sort(lists, {}, [](const auto& list) { return list.size(); });
  std::map<std::string_view, const StructType*> candidates;
  for (const auto& list : lists) {
    if (!candidates.empty() && list.size() > enough) break;
    for (const StructType* type : list) candidates.emplace(type->name, type);
  }
  return candidates;
}

/// How many letters in a row the struct's name shares with the file's.
std::size_t shared_letters(const std::string& a, const std::string& b) {
  std::size_t longest = 0;
  for (std::size_t start = 0; start < a.size(); ++start) {
    while (start + longest < a.size() && b.find(a.substr(start, longest + 1)) != std::string::npos)
      ++longest;
  }
  return longest < 3 ? 0 : longest;
}

}  // namespace

const StructType* struct_named(const Schema& schema, const std::string& name) {
  const StructType* exact = schema.find_struct(name);
  return exact != nullptr ? exact : schema.find_struct("F" + name);
}

StructMatch match_struct(const Table& table, const Schema& schema) {
  if (table.is_object()) return {schema.find_reflected(table.declared_struct())};
  if (!table.declared_struct().empty()) return {struct_named(schema, table.declared_struct())};
  return table.format() == TableFormat::asset ? StructMatch() : match_columns(table, schema);
}

StructMatch match_columns(const Table& table, const Schema& schema) {
  std::vector<std::string> columns;
  constexpr std::size_t telling_rows = 1000;
  for (const Value column : table.columns(telling_rows)) columns.push_back(field_key(column.key()));
  const std::string stem = lower(table.source().file().stem());
  StructMatch best;
  std::pair<double, std::size_t> best_fit;
  bool tied = false;
  for (const auto& [name, type] : candidates_for(columns, schema)) {
    const auto [share, is_sure] = likeness(columns, *type, table.format() == TableFormat::json);
    if (share == 0) continue;
    const std::pair fit{share, shared_letters(lower(name), stem)};
    if (fit < best_fit) continue;
    tied = best.type != nullptr && fit == best_fit &&
           (tied || type->properties != best.type->properties);
    if (fit > best_fit) best = {type, !is_sure};
    best_fit = fit;
  }
  return tied ? StructMatch() : best;
}

std::span<const Property* const> PropertyIndex::of(const StructType& type) {
  const auto [entry, is_new] = known_.try_emplace(&type);
  if (!is_new) return entry->second;
  std::unordered_map<NameId, const Property*> by_name;
  for (const Property& property : type.properties)
    by_name.try_emplace(table_.name_id(property.name), &property);
  const Document& document = table_.document();
  for (KeyId key = 0; key < document.key_count(); ++key) {
    const auto found = by_name.find(table_.name_id(key));
    const bool keeps_spaces = table_.format() == TableFormat::json &&
                              document.key_text(key).find(' ') != std::string_view::npos;
    entry->second.push_back(found == by_name.end() || keeps_spaces ? nullptr : found->second);
  }
  return entry->second;
}

}  // namespace hitcheck
