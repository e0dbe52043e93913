#pragma once

#include "damage/sim/outcomes.h"

namespace hitcheck::damage {

std::vector<Finding> findings_of(const DamageInput& input, std::span<const AttackOutcome> outcomes);

std::string headline_of(std::span<const AttackOutcome> outcomes);

}  // namespace hitcheck::damage
