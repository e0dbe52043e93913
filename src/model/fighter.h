#pragma once

#include <string>
#include <vector>

#include "core/findings.h"
#include "model/damage_formula.h"
#include "model/skill.h"

namespace hitcheck {

struct Fighter {
  std::string name;
  std::string team;
  Place place;
  double hp = 0;
  CombatStats stats;
  std::vector<Skill> skills;  ///< Each once: the character's, then the granted ones.
  bool is_character = false;  ///< It is one of the game's own, and not made up by the scenario.
  bool is_player = false;
  double stamina = 0;
};

}  // namespace hitcheck
