// The `tables` and `fighters` of a scenario, with all that the rules' expressions read of them.
#pragma once

#include "load/formula/table_data.h"
#include "load/game/skill_table.h"
#include "model/fighter.h"

namespace hitcheck {

/// The keys `tables` and `edits` of a scenario.
const ObjectKeys& roster_keys();

class Roster {
 public:
  /// `parsed` are the profile's rules, with any names that the scenario's own expressions add.
  Roster(const Loader& loader, const Setting& scenario, std::span<const Setting> listed,
         const Profile& profile, Rules parsed);

  /// With the columns that expressions read. Throws InputError if there is no such skill.
  const SkillRow& skill(int id, const Place& asked_at);
  /// Those that were asked for.
  [[nodiscard]] const std::map<int, SkillRow>& used_skills() const { return used_; }

  Rules rules;
  Place place;  ///< Of the tables.
  TableEdits edits;
  TableData data;
  SkillTable skills;
  std::optional<CharacterTable> characters;
  std::optional<BagTable> bags;
  std::optional<ItemTable> items;
  std::vector<Fighter> fighters;
  std::vector<Character> rows;    ///< By fighter. One that has none gets the defaults.
  std::vector<Setting> settings;  ///< By fighter.

 private:
  Datum skill_column(const SkillRow& skill, const Field& attack, const NamePath& path);

  std::map<int, SkillRow> used_;
};

}  // namespace hitcheck
