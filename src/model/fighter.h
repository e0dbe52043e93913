#pragma once

#include "model/formula/evaluate.h"
#include "model/rules.h"
#include "model/skill.h"

namespace hitcheck {

struct Resource {
  double max = 0;
  double start = 0;
  double regen = 0;
  double delay = 0;  ///< From a loss until it returns.
};

struct Fighter {
  std::string name;
  std::string team;
  Place place;
  double hp = 0;
  std::vector<std::string> elements;  ///< A set: a repeat counts once.
  std::vector<Skill> skills;          ///< Each once: the character's, then the granted ones.
  bool is_character = false;  ///< It is one of the game's own, and not made up by the scenario.
  bool is_player = false;
  double stamina = 0;
  double stamina_regen = 0;
  double hp_regen = 0;
  double speed = 0;
  std::vector<Datum> attributes;  ///< By the vocabulary's index, like the resources.
  std::vector<Resource> resources;
  /// Those of the rules' derived attributes that it uses, each after those that it reads.
  std::vector<std::size_t> derived;

  /// With nothing that changes in a fight.
  [[nodiscard]] FighterView view() const;
};

const Formula& formula_of(const Skill& skill, const Rules& rules);

/// Lets expressions read the skill's columns.
void set_skill(Circumstances& circumstances, const Skill& skill, std::size_t attack = 0);

/// Lets them also read the facts of a hit with no falloff, from the front and on no weak point.
void set_hit(Circumstances& circumstances, const DamageRules& rules, const Skill& skill,
             std::size_t attack, const Fighter& attacker, const Fighter& defender);

}  // namespace hitcheck
