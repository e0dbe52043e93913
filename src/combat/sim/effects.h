// Buffs, debuffs, and damage and healing over time.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// Applies those of a skill's effects that this moment sets off. `circumstances` are the caster's.
void apply_effects(Fight& fight, FighterState& caster, FighterState& target, Slot slot,
                   Trigger moment, Circumstances& circumstances);

/// Ticks the effects on a fighter, and ends those whose time is up.
void run_effects(Fight& fight, FighterState& self);

void end_effects_on_hit(const Fight& fight, FighterState& self);

/// Works out its attributes anew from its weapon and its effects.
void update_attributes(const Fight& fight, FighterState& self);

}  // namespace hitcheck::combat
