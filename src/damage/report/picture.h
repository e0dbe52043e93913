#pragma once

#include "damage/sim/outcomes.h"

namespace hitcheck::damage {

/// A table of hits to kill: a row for each attack and a column for each defender.
std::string hits_to_kill_picture(std::span<const Fighter> fighters,
                                 std::span<const AttackOutcome> outcomes,
                                 std::span<const Finding> findings, std::string_view scenario);

}  // namespace hitcheck::damage
