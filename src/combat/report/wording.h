// The results in words.
#pragma once

#include "combat/sim/trials.h"

namespace hitcheck::combat {

std::string outcome_text(const Battle& battle, const Totals& totals);

/// What a variant changes, with 95% intervals.
std::string difference_text(const Battle& base, const Differences& differences);

std::string headline_of(const Trials& trials, const Verdict& verdict);

}  // namespace hitcheck::combat
