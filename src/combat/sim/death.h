// Deaths, and the outcome of the fight that follows from them.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// For one whose HP is gone. Where ties land together, it lives until `bury_dying`.
void kill(Fight& fight, const FighterState& killer, FighterState& victim);

void bury_dying(Fight& fight);

}  // namespace hitcheck::combat
