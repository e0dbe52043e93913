// The optional parts of a melee scenario that make it less ideal.
#pragma once

#include "load/keys/key.h"
#include "melee/sim/input.h"

namespace hitcheck::melee {

const ObjectKeys& condition_keys();

Conditions read_conditions(const Setting& scenario, std::uint64_t seed, bool usually_late);

/// The attacker's place and yaw over time; none if the scenario has no `attacker`.
std::optional<Motion> read_attacker(const Setting& scenario);

}  // namespace hitcheck::melee
