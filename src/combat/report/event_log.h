#pragma once

#include "combat/sim/recording.h"
#include "combat/sim/setup.h"

namespace hitcheck::combat {

/// JSON Lines: one object for each event.
std::string event_log(const FightSetup& setup, const Recording& recording);

}  // namespace hitcheck::combat
