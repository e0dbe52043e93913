#include "lint/sense/sense_checks.h"

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <fmt/format.h>

#include "core/numbers.h"
#include "lint/sense/chains.h"
#include "lint/sense/column_roles.h"
#include "lint/sense/outliers.h"
#include "lint/sense/shown_references.h"
#include "lint/shared_rules.h"
#include "lint/value_key.h"

namespace hitcheck::linting {
namespace {

constexpr Rule negative_amount{"negative-amount", Severity::error};

void check_ids(const SheetColumn& column, TableSet& set) {
  std::unordered_map<std::string, Field> seen;
  for (const Field& cell : column.cells) {
    const auto [first, is_new] = seen.try_emplace(value_key(column.text_of(cell)), cell);
    if (is_new) continue;
    set.report(
        cell,
        role_finding(
            rules::duplicate_id, column, cell,
            fmt::format("{} {} is also that of {}, so the game finds only one of them by it",
                        column.path, quote(column.text_of(cell)), quote(first->second.row().name)),
            "Give one of the two an unused ID."));
  }
}

void check_negatives(const SheetColumn& column, TableSet& set) {
  // Many games write -1 for "none" or "not for sale".
  const bool is_convention =
      !column.is_given &&
      (std::ranges::count(column.negatives, -1, &Amount::number) > 1 || column.positives == 0);
  for (const auto& [number, cell] : column.negatives) {
    if (number == -1 && is_convention) continue;
    set.report(cell, role_finding(negative_amount, column, cell,
                                  fmt::format("{} is {}, and a {} cannot be below 0", cell.path(),
                                              shortest(number), name_of(column.role)),
                                  "Take the minus sign off."));
  }
}

void check_column(const Sheet& sheet, const SheetColumn& column, TableSet& set) {
  if (column.role == ColumnRole::next) check_chain(sheet, column, set);
  if (column.is_given ? column.role == ColumnRole::none : sheet.is_left_to_team(column)) return;
  if (column.role == ColumnRole::id && sheet.first().layout == Role::none) check_ids(column, set);
  if (column.role == ColumnRole::cost || column.role == ColumnRole::cooldown)
    check_negatives(column, set);
  if (sheet.first().table->kind != DataKind::blueprint) check_outliers(column, set);
}

void check_shown(const ShownReference& reference, TableSet& set) {
  const SheetColumn& column = *reference.column;
  const auto [found, all, found_words] = reference.share;
  // With fewer than half found, the column names other things too.
  if (column.role == ColumnRole::next || reference.from->is_left_to_team(column) || found == all ||
      2 * found < all)
    return;
  const LintedTable& first = reference.to->first();
  const std::string target = first.table->is_object()
                                 ? "the assets of class " + first.table->declared_struct()
                                 : first.file.shown();
  for (const Field& cell : column.cells) {
    const std::string_view text = column.text_of(cell);
    // The code may give a meaning to a name that has no row.
    if (reference.keys->find(text) != nullptr ||
        first.project->string_literals().contains(lower(text)))
      continue;
    Finding finding = make_finding(
        as_warning(rules::dangling_reference), column.place_of(cell),
        fmt::format("{} is {}, which is not in {}", cell.path(), quote(text), target),
        fmt::format(
            "Add it there, or correct it here. That the column refers to that table is a guess, "
            "from its name and {} of its {}; a rule from `hitcheck init` settles it.",
            found, counted(all, "value")));
    finding.group = fmt::format("{} of {} names what is not in {}", column.path,
                                reference.from->first().file.stem(), target);
    finding.example = quote(text);
    set.report(cell, std::move(finding));
  }
}

}  // namespace

void read_sheet(Sheet& sheet, const Profile& profile) {
  // The game profile's own rules follow its IDs.
  const bool has_layout = sheet.first().layout != Role::none && sheet.first().layout != Role::items;
  survey_sheet(sheet, [&](const SheetColumn& column) {
    return !has_layout && (may_name_rows(column) || given_role(sheet, column, profile) != nullptr);
  });
  take_roles(sheet, profile);
}

void check_sense(std::span<const Sheet> sheets, TableSet& set) {
  for (const Sheet& sheet : sheets) {
    for (const SheetColumn& column : sheet.columns) {
      check_column(sheet, column, set);
      for (LintedTable* entry : column.role == ColumnRole::none ? ProjectTables() : sheet.tables)
        entry->roles.push_back({column.path, column.role});
    }
  }
  for (const ShownReference& reference : shown_references(sheets, false))
    check_shown(reference, set);
}

void check_given_roles(std::span<const std::vector<Sheet>> projects, const Profile& profile,
                       TableSet& set) {
  std::set<const GivenRole*> used;
  for (const std::vector<Sheet>& sheets : projects) {
    for (const Sheet& sheet : sheets) {
      for (const SheetColumn& column : sheet.columns) {
        const bool holds_words =
            !column.cells.empty() && column.positives + column.negatives.size() == 0;
        if (!holds_words ||
            (column.role != ColumnRole::cost && column.role != ColumnRole::cooldown))
          used.insert(given_role(sheet, column, profile));
      }
    }
  }
  for (const GivenRole& given : profile.roles()) {
    if (!used.contains(&given))
      set.findings.push_back(make_finding(
          rules::idle_setting, given.place,
          fmt::format("no table{} has a column {} that fits this role, so it checks nothing",
                      given.table.empty() ? "" : " named " + quote(given.table),
                      quote(given.column)),
          "Correct the name. Dots reach into structs."));
  }
}

}  // namespace hitcheck::linting
