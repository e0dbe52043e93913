// A fight as its expressions see it.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// `self` is the attacker, and `other` the defender, if there is one. Nothing may be rolled.
Circumstances circumstances_of(const Fight& fight, const FighterState& self,
                               const FighterState* other);

/// The same with a skill of `self`.
Circumstances circumstances_of(const Fight& fight, const FighterState& self,
                               const FighterState* other, Slot slot);

/// The fighter that a request is aimed at; or for one that names the caster, its enemy, if any.
const FighterState* opponent_of(const Fight& fight, const FighterState& self,
                                const Request& request);

}  // namespace hitcheck::combat
