// What firing a skill does: projectiles, pellets, rays, pulses, sweeps, direct hits, heals and
// dashes.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// Sets off the effect of the cast that has just fired. It hits no sooner than `advance_shots`.
void deliver(Fight& fight, FighterState& self);

void advance_shots(Fight& fight, FighterState& self);

}  // namespace hitcheck::combat
