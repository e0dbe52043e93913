#include "melee/sim/summary.h"

namespace hitcheck::melee {

Summary summarize(const MeleeInput& input, const Truth& truth, const TargetBatch& batch,
                  std::span<const Tally> tallies, double checks) {
  Summary summary{.checks = checks};
  MissShares sum;
  int widest_gap = 0;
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
    sum = {sum.window + tally.window, sum.chord + tally.chord, sum.gap + tally.gap};
    widest_gap = std::max(widest_gap, tally.gap);
    if (summary.worst_target && tally.misses() <= summary.worst.misses()) continue;
    summary.worst_target = target;
    summary.worst = tally;
  }
  const double count = std::max(static_cast<double>(truth.judged().size()), 1.0);
  const Tally& worst = summary.worst;
  summary.mean_miss_rate = input.share(sum.window + sum.chord + sum.gap) / count;
  if (input.judges_mean()) {
    summary.causes = {input.share(sum.window) / count, input.share(sum.chord) / count,
                      input.share(sum.gap) / count};
    summary.missed = summary.mean_miss_rate;
    summary.mendable = summary.causes.gap;
  } else {
    summary.causes = {input.share(worst.window), input.share(worst.chord), input.share(worst.gap)};
    summary.missed = input.share(worst.misses());
    summary.mendable =
        input.recommend_by == Recommend::all_misses ? summary.missed : input.share(widest_gap);
  }
  summary.ghost_rate = input.share(ghosts) / (input.reach_map ? std::max(touched, 1.0) : 1);
  return summary;
}

}  // namespace hitcheck::melee
