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
};

/// The fighters' skills point into the tables, so the two are kept together.
struct Roster {
  Roster(const Setting& scenario, const Profile& profile);

  SkillTable skills;
  std::optional<CharacterTable> characters;
  std::vector<Fighter> fighters;
};

}  // namespace hitcheck
