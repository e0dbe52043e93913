// Weighted random selection from a skill bag. A monster waits, draws a skill, waits again, closes
// in and casts.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

void play_from_bag(Fight& fight, FighterState& self, const FighterState& enemy);

}  // namespace hitcheck::combat
