// Other games' ways of tracing a swing, on the same ticks and against the same truth.
#pragma once

#include "melee/sim/summary.h"

namespace hitcheck::melee {

Summary try_method(const MeleeInput& input, const TraceMethod& method, const TargetBatch& batch,
                   const Truth& truth, std::span<const Ticks> phases);

/// The widest opening between two neighbouring points of a `points` method.
double point_gap(const MeleeInput& input, const TraceMethod& method);

}  // namespace hitcheck::melee
