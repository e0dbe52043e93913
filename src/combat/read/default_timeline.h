// What a skill does in time when the scenario gives it no montage. docs/combat.md states it.
#pragma once

#include "model/ability.h"

namespace hitcheck::combat {

struct Timeline {
  double length = 0;
  std::vector<NotifyEffect> notifies;
};

Timeline default_timeline(const Skill& skill, const SkillClass& behaviour);

SwingPtr default_swing(const SkillClass& behaviour, Interval window);

/// For a class that the profile does not describe.
SkillClass guessed_behaviour(const Skill& skill, bool has_window);

}  // namespace hitcheck::combat
