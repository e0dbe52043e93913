#pragma once

#include "load/keys/key.h"
#include "melee/sim/input.h"

namespace hitcheck::melee {

const ObjectKeys& reach_map_keys();

/// Stands a target on each cell, for an input that has its swing. `floor` is the height of the
/// attacker's feet, if that is known.
void read_reach_map(const Loader& loader, const Setting& map, std::optional<double> floor,
                    MeleeInput& input);

}  // namespace hitcheck::melee
