// The least changes, other than a higher count alone, with which no more misses than are allowed
// remain.
#pragma once

#include "melee/sim/judge.h"

namespace hitcheck::melee {

/// 0, then 2 to `most_steps`.
const std::vector<int>& candidate_counts();

/// The least count from which every larger one is within `max_miss_rate` too, by that member of
/// its summary. `curve` is for the candidates.
std::optional<int> least_passing_count(const MeleeInput& input, std::span<const Summary> curve,
                                       double Summary::*rate);

/// A summary for each candidate count. `judged` is the judged targets. Without `causes`, the ticks
/// may be any, and the causes are not told apart.
std::vector<Summary> curve_of(const MeleeInput& input, const Truth& truth,
                              const TargetBatch& judged, const Setup& setup, bool causes, int jobs);

struct Fix {
  enum class Kind {
    size,
    tick_rate,
    window,
    window_and_size,
    count,
    true_poses,
    window_and_true_poses
  };
  Kind kind = Kind::size;
  Setup setup;
  Summary summary;  ///< From a run on every judged target.
  /// The margin with which a new run judges the same targets. None if it passes without more.
  std::optional<Margin> margin;
};

/// `setup` has the count that is worth paying for, and `left` are its misses. A Line grows into a
/// Sphere. Sizes go by the centimetre, and windows by 5 ms at each end.
std::vector<Fix> find_fixes(const MeleeInput& input, const Truth& truth, const TargetBatch& judged,
                            const Setup& setup, const Summary& left);

}  // namespace hitcheck::melee
