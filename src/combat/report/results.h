#pragma once

#include "combat/sim/trials.h"
#include "core/json.h"

namespace hitcheck::combat {

Json rate_json(const Rate& rate);

Json results_of(const CombatInput& input, const CombatResult& result);

}  // namespace hitcheck::combat
