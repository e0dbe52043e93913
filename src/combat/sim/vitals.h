// HP, stamina and the profile's resources: how they are lost, and how they return.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// Also scores it. The caller kills a victim that has none left.
void lose_hp(const Fight& fight, FighterState& attacker, FighterState& victim, Slot slot,
             double damage);
void heal(const Fight& fight, FighterState& healer, FighterState& target, int skill, double amount);

// Any real decrease pauses regeneration.
void change_stamina(const Fight& fight, FighterState& self, double change);
void change_resource(const Fight& fight, FighterState& self, std::size_t resource, double change);

/// Stops its cast as the tick ends, and keeps it from acting.
void stagger(const Fight& fight, FighterState& self, double duration);

/// For the time since the last tick.
void regenerate(const Fight& fight, FighterState& self);

}  // namespace hitcheck::combat
