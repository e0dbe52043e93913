// One step count or method over all targets.
#pragma once

#include "melee/sim/tally.h"

namespace hitcheck::melee {

/// Shares of swings.
struct MissShares {
  double window = 0;
  double chord = 0;
  double gap = 0;
};

struct Summary {
  std::optional<std::size_t> worst_target;  ///< Of the judged ones.
  Tally worst;
  double mean_miss_rate = 0;  ///< Over the judged targets.
  /// The worst target's. On a reach map, where some cell at the rim nearly always has them, it is
  /// the area of ghost hits over that of the true reach.
  double ghost_rate = 0;
  double checks = 0;
  /// The rate that is held to `max_miss_rate`: the mean or the worst, as the input says.
  double missed = 0;
  MissShares causes;    ///< Of that rate.
  double mendable = 0;  ///< The same rate for the misses that count toward a recommendation.
};

/// `tallies` has one for each member of `batch`.
Summary summarize(const MeleeInput& input, const Truth& truth, const TargetBatch& batch,
                  std::span<const Tally> tallies, double checks);

}  // namespace hitcheck::melee
