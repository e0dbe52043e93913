#pragma once

#include "core/json.h"
#include "damage/sim/outcomes.h"

namespace hitcheck::damage {

Json results_of(std::span<const Fighter> fighters, std::span<const AttackOutcome> outcomes);

}  // namespace hitcheck::damage
