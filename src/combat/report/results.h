#pragma once

#include "combat/sim/trials.h"

namespace hitcheck::combat {

Json results_of(const Trials& trials, const Verdict& verdict);

}  // namespace hitcheck::combat
