// Collide-and-slide movement. A fighter with no floor stays at the height at which it starts, and
// walls stop it.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// At once if `duration` is 0.
void turn_toward(const Fight& fight, FighterState& self, Vec3 point, double duration = 0);

/// The level distance between the two bodies; below 0 if they overlap.
double gap_between(const FighterState& a, const FighterState& b);

/// Carries out this tick's part of a scripted move, or else the step that the fighter wants.
void move_fighter(Fight& fight, FighterState& self);

}  // namespace hitcheck::combat
