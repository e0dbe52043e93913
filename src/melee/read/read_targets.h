#pragma once

#include "core/setting.h"
#include "melee/sim/input.h"

namespace hitcheck::melee {

/// The scenario's `targets`, or else the cells of its `reach_map`, for a study that has its swing.
/// `floor` is the height of the attacker's feet, if that is known.
void read_targets(const Loader& loader, const Setting& scenario, std::optional<double> floor,
                  MeleeInput& input);

}  // namespace hitcheck::melee
