#include "lint/values/field_presence.h"

#include <algorithm>

#include <fmt/core.h>

#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

constexpr Rule misspelt_field{"misspelt-field", Severity::error};

/// Up to this many cases are each reported at their own row.
constexpr std::size_t few_cases = 5;

bool is_whole_row(const Field& field) {
  return field.value() == field.row().fields;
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
  if (table.is_imported()) return;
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

std::optional<std::string> FieldPresence::meant_by(std::string_view name,
                                                   const StructType& type) const {
  std::vector<std::string> names;
  for (const auto& [key, cases] : missing_) {
    if (cases.type != &type) continue;
    if (field_key(cases.property->display_name) == field_key(name)) return cases.property->name;
    names.push_back(cases.property->name);
  }
  // Any field of the engine's structs may be left out, so none counts as missing.
  if (name.size() > 3 && std::ranges::all_of(type.properties, &Property::optional))
    std::ranges::transform(type.properties, std::back_inserter(names), &Property::name);
  return likely_meant(name, names);
}

void FieldPresence::report_removed(const Cases& cases, std::vector<Finding>& findings) {
  const Field& first = cases.first.front();
  std::vector<std::string> unstored;
  for (const Property& property : cases.type->properties) {
    if (!first.owner()[property.name]) unstored.push_back(property.name);
  }
  const auto renamed =
      unstored.size() == 1 ? unstored.front() : likely_meant(first.value().key(), unstored);
  const auto finding = [&](const Field& field) {
    return make_finding(
        rules::unknown_field, field.place(),
        fmt::format("{} no longer has the field {}, so its value is lost as the asset loads",
                    cases.type->name, quote(field.value().key())),
        fmt::format("If it was renamed{}, add a PropertyRedirects line to DefaultEngine.ini. If it "
                    "was removed, save the asset again.",
                    renamed ? " to " + *renamed : ""));
  };
  report_cases(cases, false, finding, findings);
}

void FieldPresence::report_cases(const Cases& cases, bool in_header,
                                 const std::function<Finding(const Field&)>& finding,
                                 std::vector<Finding>& findings) {
  if (!in_header && cases.count <= few_cases) {
    std::ranges::transform(cases.first, std::back_inserter(findings), finding);
    return;
  }
  // A whole table's fault belongs to no row, which also keeps it in a baseline.
  Finding& whole = findings.emplace_back(finding(cases.first.front()));
  whole.row.clear();
  if (!in_header) whole.message += fmt::format(" ({} times)", cases.count);
}

void FieldPresence::report_missing(const Cases& cases, std::vector<Finding>& findings) {
  const Property& property = *cases.property;
  const bool csv = cases.first.front().table().format() == TableFormat::csv;
  const bool column = csv && is_whole_row(cases.first.front());
  // Unreal itself leaves fields out when it writes a struct into a cell.
  const Rule rule{rules::missing_field.id,
                  csv && !column ? Severity::note : rules::missing_field.severity};
  const auto finding = [&](const Field& owner) {
    Place place =
        column && owner.value().size() > 0 ? (*owner.value().begin()).key_place() : owner.place();
    place.field += (place.field.empty() ? "" : ".") + property.name;
    return make_finding(
        rule, std::move(place),
        fmt::format("{} of {} is not given, so it keeps its default{}", property.name,
                    cases.type->name, property.initial.empty() ? "" : " of " + property.initial),
        "Add it, or mark the property with meta=(DataTableImportOptional).");
  };
  report_cases(cases, column, finding, findings);
}

void FieldPresence::report(std::vector<Finding>& findings) const {
  std::set<const Cases*> explained;
  for (const auto& entry : unknown_) {
    const Cases& cases = entry.second;
    const std::string_view name = entry.first.second;
    if (cases.first.front().stored()) {
      report_removed(cases, findings);
      continue;
    }
    const auto meant = meant_by(name, *cases.type);
    const auto missing = meant ? missing_.find({cases.type->name, *meant}) : missing_.end();
    if (missing != missing_.end() && missing->second.count <= cases.count)
      explained.insert(&missing->second);
    const auto finding = [&](const Field& field) {
      return make_finding(meant ? misspelt_field : rules::unknown_field, field.key_place(),
                          fmt::format("{} has no field {}, so Unreal ignores its value",
                                      cases.type->name, quote(name)),
                          meant ? fmt::format("Did you mean {}?", quote(*meant))
                                : "Remove it, or add it to the struct as a UPROPERTY.");
    };
    report_cases(cases, cases.first.front().table().is_cell(cases.first.front().value()), finding,
                 findings);
  }
  for (const auto& [key, cases] : missing_) {
    if (!explained.contains(&cases)) report_missing(cases, findings);
  }
}

}  // namespace hitcheck::linting
