#pragma once

#include "damage/sim/outcomes.h"

namespace hitcheck::damage {

/// For a terminal: each line of the formula, for the first few pairs of an attack and a defender.
std::string lines_text(std::span<const AttackOutcome> outcomes);

}  // namespace hitcheck::damage
