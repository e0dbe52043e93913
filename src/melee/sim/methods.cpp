#include "melee/sim/methods.h"

#include "hit/hit_volume.h"
#include "hit/tick_checks.h"
#include "physics/convex_distance.h"

namespace hitcheck::melee {
namespace {

/// Who is hit in one window. Adds its number of checks to `checks`.
MemberFlags hits_of(const MeleeInput& input, const TraceMethod& method, const TargetBatch& batch,
                    const Ticks& ticks, double& checks) {
  MemberFlags hit(batch.size());
  Candidates candidates;
  std::vector<HitCheck> own;
  const auto true_pose = [&](double time) { return input.swing->at(time); };
  for (std::size_t tick = 0; tick < ticks.size(); ++tick) {
    checks_of_tick(input.hit_box, method, tick == 0 ? nullptr : &ticks[tick - 1], ticks[tick],
                   true_pose, own);
    for (const auto& [volume, sweep] : own) {
      ++checks;
      batch.gather(volume.bounds(), hit, candidates);
      batch.measure(candidates, volume, ticks[tick].time);
      for (std::size_t i = 0; i < candidates.size; ++i)
        hit[candidates.members[i]] = candidates.gaps[i] <= touching ? 1 : 0;
    }
  }
  return hit;
}

}  // namespace

Summary try_method(const MeleeInput& input, const TraceMethod& method, const TargetBatch& batch,
                   const Truth& truth, std::span<const Ticks> phases) {
  std::vector<Tally> tallies(batch.size());
  double checks = 0;
  for (const Ticks& ticks : phases) {
    const MemberFlags hit = hits_of(input, method, batch, ticks, checks);
    for (std::size_t target = 0; target < hit.size(); ++target) {
      if (truth.touches(target) != (hit[target] != 0))
        ++(truth.touches(target) ? tallies[target].gap : tallies[target].ghosts);
    }
  }
  return summarize(input, truth, batch, tallies, input.share(checks));
}

double point_gap(const MeleeInput& input, const TraceMethod& method) {
  constexpr int samples = 64;
  double longest = 0;
  for (int i = 0; i <= samples; ++i) {
    const Pose pose = input.swing->at(mix(input.window.low, input.window.high, 1.0 * i / samples));
    longest = std::max(longest, length(pose.end - pose.start));
  }
  return std::max(longest / std::max(method.count - 1, 1) - 2 * method.amount, 0.0);
}

}  // namespace hitcheck::melee
