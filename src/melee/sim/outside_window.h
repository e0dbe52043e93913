// The targets that the blade passes through while the game is not testing it.
#pragma once

#include "melee/sim/truth.h"

namespace hitcheck::melee {

/// By target: a time outside the window at which the swing enters one that it does not touch inside
/// it. On a map only the fast part of the swing counts, since the rest always brushes some cell.
std::vector<std::optional<double>> contacts_outside_window(const MeleeInput& input,
                                                           const TargetBatch& batch,
                                                           const Truth& truth);

}  // namespace hitcheck::melee
