#pragma once

#include "combat/sim/trials.h"

namespace hitcheck::combat {

/// Those of the input and those of the fights, over all variants. Each is given once.
std::vector<Finding> findings_of(const CombatInput& input, const CombatResult& result);

/// The same for one pair of a tournament, where it also counts that no fight is decided.
std::vector<Finding> duel_findings(const CombatInput& input, const CombatResult& result);

}  // namespace hitcheck::combat
