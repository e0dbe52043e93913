// Projectiles in flight, with continuous collision detection by a swept sphere.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

void launch(const Fight& fight, FighterState& self);

/// Sweeps each over this tick's stretch, so that none tunnels. It ends on the first thing it meets.
void fly_projectiles(Fight& fight, FighterState& self);

}  // namespace hitcheck::combat
