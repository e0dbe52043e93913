#pragma once

#include "combat/sim/trials.h"
#include "core/json.h"

namespace hitcheck::combat {

Json results_of(const CombatInput& input, const CombatResult& result);

}  // namespace hitcheck::combat
