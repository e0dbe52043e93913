// The `tables` and `fighters` of a scenario.
#pragma once

#include "load/game/game_tables.h"
#include "model/fighter.h"

namespace hitcheck {

const ObjectKeys& table_keys();
const ObjectKeys& fighter_keys();

struct Roster {
  Roster(const Loader& loader, const Setting& tables, std::span<const Setting> listed,
         const Profile& profile);

  SkillTable skills;
  std::optional<CharacterTable> characters;
  std::optional<BagTable> bags;
  std::optional<ItemTable> items;
  std::vector<Fighter> fighters;
  std::vector<Character> rows;  ///< By fighter. One that has none gets the defaults.
};

}  // namespace hitcheck
