// Choosing an enemy, and getting to where a skill can be used on it.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// The one that it already fights, else the nearest. Null if none is left.
const FighterState* enemy_of(const Fight& fight, FighterState& self);

/// Within the skill's range and reach, with a clear line for a shot.
bool in_position(const Fight& fight, const FighterState& self, Slot slot,
                 const FighterState& enemy);

/// Walks straight, and stops when the two bodies touch.
void close_in(const Fight& fight, FighterState& self, const FighterState& enemy);

/// Faces the enemy and asks for the cast.
void attack_with(Fight& fight, FighterState& self, int skill, const FighterState& enemy);

/// Null if all are dead.
const FighterState* nearest_enemy(const Fight& fight, const FighterState& self);

/// The enemy; or for a skill that is cast on an ally, the most hurt of the team.
const FighterState& target_of(const Fight& fight, const FighterState& self, Slot slot,
                              const FighterState& enemy);

}  // namespace hitcheck::combat
