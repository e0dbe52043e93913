#include "lint/field_presence.h"

#include <algorithm>

#include <fmt/core.h>

namespace hitcheck::linting {
namespace {

constexpr Rule missing_field{"missing-field", Severity::warning};
constexpr Rule misspelt_field{"misspelt-field", Severity::error};

/// Up to this many cases are each reported at their own row.
constexpr std::size_t few_cases = 5;

bool is_whole_row(const Field& field) {
  return field.value() == field.row().fields;
}

/// A column's or a whole table's fault belongs to no row, which also keeps it in a baseline.
Place without_row(Place place) {
  place.row.clear();
  return place;
}

}  // namespace

void FieldPresence::add(Cases& cases, Field field) {
  if (++cases.count <= few_cases) cases.first.push_back(field);
}

void FieldPresence::add_unknown(const StructType& type, Field member) {
  add(unknown_.try_emplace({type.name, member.value().key()}, Cases{&type}).first->second, member);
}

void FieldPresence::add_missing(const StructType& type, const Property& property, Field owner) {
  // A short CSV row has a finding of its own, and a dump leaves out what has its default.
  const Table& table = owner.table();
  if (table.format() == TableFormat::dump) return;
  if (is_whole_row(owner) && table.format() == TableFormat::csv) {
    const auto [column, is_new] = has_column_.try_emplace(&property);
    if (is_new)
      column->second = std::ranges::any_of(
          table.rows(), [&](const Row& row) { return bool(Field(table, row)[property.name]); });
    if (column->second) return;
  }
  add(missing_.try_emplace({type.name, property.name}, Cases{&type, &property}).first->second,
      owner);
}

std::vector<std::string> FieldPresence::missing_from(const StructType& type) const {
  std::vector<std::string> names;
  for (const auto& [key, cases] : missing_) {
    if (cases.type == &type) names.push_back(cases.property->name);
  }
  return names;
}

void FieldPresence::report(std::vector<Finding>& findings) const {
  const auto report_cases = [&](const Cases& cases, bool in_header, const Rule& rule,
                                const auto& place_of, const std::string& message,
                                const std::string& hint) {
    if (in_header || cases.count > few_cases) {
      const std::string times = in_header ? "" : fmt::format(" ({} times)", cases.count);
      return findings.push_back(
          make_finding(rule, without_row(place_of(cases.first.front())), message + times, hint));
    }
    for (const Field& field : cases.first)
      findings.push_back(make_finding(rule, place_of(field), message, hint));
  };

  std::set<std::pair<std::string_view, std::string>> explained;
  for (const auto& [key, cases] : unknown_) {
    const Field& first = cases.first.front();
    const auto meant = likely_meant(key.second, missing_from(*cases.type));
    if (meant && missing_.at({key.first, *meant}).count <= cases.count)
      explained.emplace(key.first, *meant);
    report_cases(
        cases, first.table().is_cell(first.value()), meant ? misspelt_field : rules::unknown_field,
        [](const Field& field) { return field.key_place(); },
        fmt::format("{} has no field {}, so Unreal ignores its value", key.first,
                    quote(key.second)),
        meant ? fmt::format("Did you mean {}?", quote(*meant))
              : "Remove it, or add it to the struct as a UPROPERTY.");
  }
  for (const auto& [key, cases] : missing_) {
    if (explained.contains({key.first, std::string(key.second)})) continue;
    const Field& first = cases.first.front();
    const Property& property = *cases.property;
    const bool csv = first.table().format() == TableFormat::csv;
    const bool column = csv && is_whole_row(first);
    const auto place_of = [&](const Field& owner) {
      Place place =
          column && owner.value().size() > 0 ? (*owner.value().begin()).key_place() : owner.place();
      place.field += (place.field.empty() ? "" : ".") + property.name;
      return place;
    };
    // Unreal itself leaves fields out when it writes a struct into a cell.
    const Rule rule{missing_field.id, csv && !column ? Severity::note : missing_field.severity};
    report_cases(cases, column, rule, place_of,
                 fmt::format("{} of {} is not given, so it keeps its default{}", property.name,
                             key.first, property.initial.empty() ? "" : " of " + property.initial),
                 "Add it, or mark the property with meta=(DataTableImportOptional).");
  }
}

}  // namespace hitcheck::linting
