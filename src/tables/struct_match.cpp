#include "tables/struct_match.h"

#include <algorithm>

#include "core/text.h"
#include "core/wording.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

/// The share of all columns and properties that pair up; 0 if that is too few to be no accident.
double likeness(std::span<const std::string> columns, const StructType& type, bool name_is_key) {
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
  if (paired == 0) return 0;
  const auto slips =
      static_cast<double>(std::ranges::count_if(unpaired, [&](const std::string& column) {
        return likely_meant(column, unfilled).has_value();
      }));
  const auto total = static_cast<double>(columns.size());
  const double share = (paired + 0.75 * slips) /
                       std::max(total + static_cast<double>(unfilled.size()) - slips, total);
  const bool subset = paired >= 3 && paired + slips >= total;
  const bool extended = !type.complete && paired >= 2 && unfilled.empty();
  return share > 0.5 || (share == 0.5 && paired >= 2) || subset || extended ? share : 0;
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

const StructType* match_struct(const Table& table, const Schema& schema) {
  if (!table.declared_struct().empty()) return struct_named(schema, table.declared_struct());
  std::vector<std::string> columns;
  for (const Value column : table.columns()) columns.push_back(field_key(column.key()));
  const std::string stem = lower(table.source().file().stem());
  const StructType* best = nullptr;
  std::pair<double, std::size_t> best_fit;
  bool tied = false;
  for (const auto& [name, type] : schema.structs()) {
    const double share =
        type.is_row ? likeness(columns, type, table.format() == TableFormat::json) : 0;
    const std::pair fit{share, shared_letters(lower(name), stem)};
    if (share == 0 || fit < best_fit) continue;
    tied = best != nullptr && fit == best_fit && (tied || type.properties != best->properties);
    if (fit > best_fit) best = &type;
    best_fit = fit;
  }
  return tied ? nullptr : best;
}

const Property* PropertyIndex::find(const StructType& type, Value member) {
  const auto [entry, is_new] = known_.try_emplace(&type);
  auto& properties = entry->second;
  if (is_new) {
    for (const auto name : {&Property::name, &Property::display_name}) {
      for (const Property& property : type.properties) {
        if (!(property.*name).empty())
          properties.try_emplace(table_.name_id(property.*name), &property);
      }
    }
  }
  const auto found = properties.find(table_.name_id(member));
  return found == properties.end() ? nullptr : found->second;
}

}  // namespace hitcheck
