// Montage playback.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// Runs the notifies of the fighter's montage that are due, and ends it if it has run out.
void advance_montage(Fight& fight, FighterState& self);

}  // namespace hitcheck::combat
