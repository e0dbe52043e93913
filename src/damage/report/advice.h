#pragma once

#include "damage/sim/outcomes.h"

namespace hitcheck::damage {

std::vector<Finding> findings_of(const Roster& roster, std::span<const AttackOutcome> outcomes,
                                 const Place& fighters);

std::string headline_of(std::span<const AttackOutcome> outcomes);

}  // namespace hitcheck::damage
