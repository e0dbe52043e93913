// The least step count that is enough and, where none is, the least other change that makes one so.
#pragma once

#include "melee/sim/summary.h"

namespace hitcheck::melee {

/// 0, then 2 to `most_steps`.
const std::vector<int>& candidate_counts();

/// The least count from which every larger one passes too. `tallies` are for the candidates.
std::optional<int> least_passing_count(const MeleeInput& input, const Tallies& tallies);

struct Fix {
  enum class Kind { size, tick_rate, window, window_and_size };
  Kind kind = Kind::size;
  Setup setup;
  int steps = 0;  ///< Recommended with it, from a run on every judged target.
};

/// A Line grows into a Sphere. Sizes go by the centimetre, rates by the frame, and windows by 5 ms
/// at each end. All are judged on the targets of the original reach.
std::vector<Fix> find_fixes(const MeleeInput& input, const Setup& setup, const TargetBatch& judged,
                            const Tally& worst, int jobs);

}  // namespace hitcheck::melee
