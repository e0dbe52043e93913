#include "combat/read/unread_columns.h"

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/wording.h"
#include "tables/scalars.h"
#include "unreal/names.h"

namespace hitcheck::combat {
namespace {

constexpr Rule unread_column{"unread-column", Severity::warning};

bool speaks_of_time_or_cost(const std::string& key) {
  constexpr auto words =
      std::to_array<std::string_view>({"cooldown", "cooltime", "cost", "casttime", "attackspeed",
                                       "firerate", "interval", "reload", "windup"});
  return std::ranges::any_of(
      words, [&](std::string_view word) { return key.find(word) != std::string::npos; });
}

std::set<std::string> columns_read(const Roster& roster) {
  const Profile& profile = roster.skills.profile();
  std::set<std::string> keys;
  for (const auto& [name, column] : column_names)
    keys.insert(field_key(split_path(profile.name_of(column)).front()));
  for (const auto& [name, unset] : profile.unread_columns()) keys.insert(field_key(name));
  for (const Vocabulary::Column& column : roster.rules.names.skill_columns)
    keys.insert({field_key(column.path.front()), field_key(join(column.path, "."))});
  return keys;
}

}  // namespace

std::optional<Finding> unread_columns(const Roster& roster, const std::set<int>& skills) {
  const std::set<std::string> read = columns_read(roster);
  std::array<std::vector<std::string>, 2> names;  // Those that speak of time or cost come first.
  Place place;
  for (const int id : skills) {
    const SkillRow& skill = roster.used_skills().at(id);
    for (const Value cell : skill.source.value()) {
      const std::string key = field_key(cell.key());
      const bool weighs = speaks_of_time_or_cost(key);
      const bool has_value = as_number(cell).value_or(
                                 weighs && (cell.size() > 0 || !is_none(cell.text())) ? 1 : 0) != 0;
      if (!skill.is_flat || !has_value || read.contains(key) || cell == skill.source.row().key)
        continue;
      if (names[0].empty() && (weighs || names[1].empty())) place = skill.source.to(cell).place();
      add_unique(names[weighs ? 0 : 1], std::string(cell.key()));
    }
  }
  const bool weighs = !names[0].empty();
  names[0].insert(names[0].end(), names[1].begin(), names[1].end());
  if (names[0].empty()) return std::nullopt;
  Finding finding = make_finding(
      unread_column, place, fmt::format("the fights leave out the skills' {}", listed(names[0])),
      R"(Use what counts under "skills" in the profile, as a "length", a "cooldown" or "costs". List the rest in its "unread_columns".)");
  if (!weighs) finding.severity = Severity::note;
  return finding;
}

}  // namespace hitcheck::combat
