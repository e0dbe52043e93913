// The results in words.
#pragma once

#include "combat/sim/trials.h"

namespace hitcheck::combat {

std::string outcome_text(const FightSetup& setup, const Totals& totals);

/// What a variant changes, with 95% intervals.
std::string difference_text(const FightSetup& base, const Differences& differences);

std::string headline_of(const CombatInput& input, const CombatResult& result);

}  // namespace hitcheck::combat
