#include "lint/sense/column_roles.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "lint/sense/row_keys.h"
#include "lint/sense/words.h"
#include "lint/shared_rules.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

bool names_followers(const SheetColumn& column) {
  return has_word(column.words, {"next", "followup", "successor"});
}

/// Such a column changes an amount, and may well lower it.
bool is_adjustment(std::span<const std::string> words) {
  return has_word(
      words, {"reduction",  "reduce", "decrease",   "increase", "modifier", "mod",     "bonus",
              "delta",      "change", "multiplier", "mult",     "scale",    "scaling", "offset",
              "adjustment", "add",    "additive",   "per",      "rate",     "percent", "growth",
              "diff",       "id",     "index",      "tag"});
}

ColumnRole amount_role(const SheetColumn& column) {
  const auto& words = column.words;
  if (is_adjustment(words) || column.holds_keys || column.positives + column.negatives.size() == 0)
    return ColumnRole::none;
  if (has_word(words, {"cooldown", "cooltime", "cd", "recast"}) ||
      (has_word(words, {"cool"}) && has_word(words, {"down", "time"})))
    return ColumnRole::cooldown;
  // Some games write each cost as the change that it makes.
  return has_word(words, {"cost", "price"}) && column.negatives.size() <= column.positives
             ? ColumnRole::cost
             : ColumnRole::none;
}

/// `ID`, or `SkillID` in a table of skills. A table with a row for each level repeats most of them
/// on purpose.
bool is_id(const Sheet& sheet, const SheetColumn& column) {
  const auto& words = column.words;
  if (!column.is_single || column.path.find('.') != std::string::npos || words.empty() ||
      words.back() != "id" || column.cells.size() < 2)
    return false;
  const auto names_subject = [&](const std::vector<std::string>& subject) {
    return words.size() == 2 && !subject.empty() && subject.back() == words.front();
  };
  const auto own_names = std::ranges::count_if(column.cells, [&](const Field& cell) {
    return equal_ignoring_case(column.text_of(cell), cell.row().name);
  });
  const bool repeats_names = 2 * own_names > std::ssize(column.cells) && words.size() == 2 &&
                             column.cells.size() == sheet.rows().size();
  // After another ID, it is the second half of a key.
  const auto first = std::ranges::find_if(sheet.columns, [](const SheetColumn& other) {
    return !other.words.empty() && other.words.back() == "id";
  });
  const bool is_named_so = words.size() == 1 || names_subject(sheet.subject) ||
                           names_subject(subject_of(sheet.first().struct_name()));
  const bool is_plain = is_named_so && (words.size() == 1 || sheet.subject.size() == 1);
  const bool lists_others = has_word(
      sheet.subject, {"shop", "store", "vendor", "loot", "drop", "reward", "spawn", "inventory"});
  if (!is_plain && (&*first != &column || lists_others || !(is_named_so || repeats_names)))
    return false;
  std::unordered_set<std::string_view> different;
  for (const Field& cell : column.cells) different.insert(column.text_of(cell));
  const std::size_t repeats = column.cells.size() - different.size();
  return (repeats <= 1 && different.size() > 1) || 4 * repeats <= column.cells.size();
}

bool is_chain(const Sheet& sheet, const SheetColumn& column, const RowKeys& keys) {
  const auto [found, all, found_words] = keys.share_of(column);
  const auto& words = column.words;
  const bool names_subject = !sheet.subject.empty() && has_word(words, {sheet.subject.back()});
  // ExpToNextLevel is an amount, and its numbers match the names of rows by chance.
  const bool names_rows = found_words > 0 || has_word({&words.back(), 1}, {"id", "row", "next"}) ||
                          (names_subject && words.size() == 2);
  return all > 0 && names_rows && (2 * found >= all || (names_subject && words.back() == "id"));
}

}  // namespace

bool names_prerequisites(const SheetColumn& column) {
  return has_word(column.words, {"prerequisite", "prereq", "parent"});
}

bool may_name_rows(const SheetColumn& column) {
  return !column.words.empty() &&
         (has_word({&column.words.back(), 1}, {"id", "row", "key", "name"}) ||
          names_followers(column) || names_prerequisites(column));
}

const GivenRole* given_role(const Sheet& sheet, const SheetColumn& column, const Profile& profile) {
  const GivenRole* found = nullptr;
  for (const GivenRole& given : profile.roles()) {
    const bool names_table =
        equal_ignoring_case(given.table, sheet.first().file.stem()) ||
        equal_ignoring_case(given.table, sheet.first().table->declared_struct());
    if (field_key(given.column) == field_key(column.path) &&
        (given.table.empty() ? found == nullptr : names_table))
      found = &given;
  }
  return found;
}

Finding role_finding(const Rule& rule, const SheetColumn& column, const Field& cell,
                     std::string message, const std::string& hint) {
  if (column.is_given) return make_finding(rule, column.place_of(cell), std::move(message), hint);
  return make_finding(
      as_warning(rule), column.place_of(cell), std::move(message),
      fmt::format(
          R"({} The column's role, "{}", is a guess, which "roles" in the profile can confirm or correct.)",
          hint, name_of(column.role)));
}

void take_roles(Sheet& sheet, const Profile& profile) {
  for (SheetColumn& column : sheet.columns) {
    const GivenRole* given = given_role(sheet, column, profile);
    column.is_given = given != nullptr;
    column.role = column.is_given ? given->role : amount_role(column);
  }
  const auto is_open = [](const SheetColumn& column) {
    return !column.is_given && column.role == ColumnRole::none && !column.cells.empty();
  };
  for (SheetColumn& column : sheet.columns) {
    if (is_open(column) && sheet.column_for(ColumnRole::id) == nullptr && is_id(sheet, column))
      column.role = ColumnRole::id;
  }
  std::optional<RowKeys> keys;
  for (SheetColumn& column : sheet.columns) {
    if (!is_open(column) || !(names_followers(column) || names_prerequisites(column)) ||
        sheet.first().table->kind == DataKind::blueprint)
      continue;
    if (!keys) keys.emplace(sheet, true, sheet.column_for(ColumnRole::id));
    if (is_chain(sheet, column, *keys)) column.role = ColumnRole::next;
  }
}

}  // namespace hitcheck::linting
