// Any way of tracing a swing, on the game's ticks and against the same truth.
#pragma once

#include "melee/sim/tally.h"

namespace hitcheck::melee {

struct MethodRun {
  std::vector<Tally> tallies;  ///< By member of the batch.
  double checks = 0;           ///< For each swing.
};

/// Plays every `stride`th phase. With no `truth`, every member is taken as touched. A miss is a gap
/// unless `excuses`, which must be those of the same ticks, gives another cause.
MethodRun run_method(const MeleeInput& input, const Setup& setup, const TargetBatch& batch,
                     const Truth* truth, const Excuses* excuses, int stride = 1);

/// The method with its count raised by `more`, or with its step divided by one more than that.
TraceMethod finer(TraceMethod method, int more);

/// The widest opening between two neighbouring points of a `points` method.
double point_gap(const MeleeInput& input, const TraceMethod& method);

}  // namespace hitcheck::melee
