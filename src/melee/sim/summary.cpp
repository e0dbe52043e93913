#include "melee/sim/summary.h"

namespace hitcheck::melee {

Summary summarize(const MeleeInput& input, const Truth& truth, const TargetBatch& batch,
                  std::span<const Tally> tallies, double checks) {
  Summary summary{.checks = checks};
  double misses = 0;
  double ghosts = 0;
  double touched = 0;
  auto judged = truth.judged().begin();
  for (std::size_t member = 0; member < tallies.size(); ++member) {
    const std::size_t target = batch.target_index(member);
    const Tally& tally = tallies[member];
    ghosts = input.reach_map ? ghosts + tally.ghosts : std::max<double>(ghosts, tally.ghosts);
    touched += truth.touches(target) ? 1 : 0;
    if (judged == truth.judged().end() || *judged != target) continue;
    ++judged;
    misses += tally.misses();
    if (summary.worst_target && tally.misses() <= summary.worst.misses()) continue;
    summary.worst_target = target;
    summary.worst = tally;
  }
  summary.mean_miss_rate =
      input.share(misses) / std::max(static_cast<double>(truth.judged().size()), 1.0);
  summary.ghost_rate = input.share(ghosts) / (input.reach_map ? std::max(touched, 1.0) : 1);
  return summary;
}

}  // namespace hitcheck::melee
