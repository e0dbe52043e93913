// The `tables` and `fighters` of a scenario.
#pragma once

#include "scene/game_tables.h"
#include "skills/damage_formula.h"

namespace hitcheck {

struct Fighter {
  std::string name;
  std::string team;
  Place place;
  double hp = 0;
  CombatStats stats;
  std::vector<Skill> skills;  ///< Each once: the row's, then the granted ones.
  std::optional<Character> row;
  bool is_player = false;
  double stamina = 0;
};

/// The fighters' skills point into the tables, so the two are kept together.
struct Roster {
  /// The caller reads any `more_keys` of a fighter.
  Roster(const Loader& loader, const Setting& scenario, const Profile& profile,
         Setting::Keys more_keys = {});

  SkillTable skills;
  std::optional<CharacterTable> characters;
  std::optional<BagTable> bags;
  std::optional<ItemTable> items;
  std::vector<Fighter> fighters;
};

}  // namespace hitcheck
