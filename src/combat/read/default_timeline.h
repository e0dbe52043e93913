// What a skill does in time when the scenario gives it no montage. docs/combat.md states it.
#pragma once

#include "model/ability.h"

namespace hitcheck::combat {

struct Timeline {
  double length = 0;
  std::vector<NotifyEffect> notifies;
};

/// What the profile says of a skill's timing, for one fighter.
struct GivenTiming {
  std::optional<double> length;
  std::optional<double> hit_time;
};

Timeline default_timeline(const Skill& skill, const SkillClass& behaviour, GivenTiming given);

SwingPtr default_swing(const SkillClass& behaviour, Interval window);

/// For a class that the profile does not describe.
SkillClass guessed_behaviour(const Skill& skill, bool has_window);

}  // namespace hitcheck::combat
