// What a fighter decides to cast: by a script, a priority list, a skill bag or a rotation.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// Makes this tick's cast requests, from the fighter's script or its own choice.
void act(Fight& fight, FighterState& self);

}  // namespace hitcheck::combat
