// The `tables` and `fighters` of a scenario.
#pragma once

#include "load/game/game_tables.h"
#include "model/fighter.h"

namespace hitcheck {

struct Roster {
  /// The caller reads any `more_keys` of a fighter.
  Roster(const Loader& loader, const Setting& scenario, const Profile& profile,
         Setting::Keys more_keys = {});

  SkillTable skills;
  std::optional<CharacterTable> characters;
  std::optional<BagTable> bags;
  std::optional<ItemTable> items;
  std::vector<Fighter> fighters;
  std::vector<Character> rows;  ///< By fighter. One that has none gets the defaults.
};

}  // namespace hitcheck
