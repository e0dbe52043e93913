// The optional parts of a melee scenario that make it less ideal, or compare other methods.
#pragma once

#include "core/setting.h"
#include "melee/sim/input.h"

namespace hitcheck::melee {

Conditions read_conditions(const Setting& scenario, std::uint64_t seed);

/// The attacker's place and yaw over time; none if the scenario has no `attacker`.
std::optional<Motion> read_attacker(const Setting& scenario);

std::vector<TraceMethod> read_methods(const Setting& scenario, const HitBox& hit_box);

}  // namespace hitcheck::melee
