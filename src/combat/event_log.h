#pragma once

#include "combat/battle.h"
#include "combat/recording.h"

namespace hitcheck::combat {

/// JSON Lines: one object for each event.
std::string event_log(const Battle& battle, const Recording& recording);

}  // namespace hitcheck::combat
