#include "melee/sim/methods.h"

#include "melee/sim/hit_volume.h"
#include "physics/convex_distance.h"

namespace hitcheck::melee {
namespace {

int whole_steps(double amount, double step) {
  return static_cast<int>(std::clamp(std::ceil(amount / step - 1e-9), 1.0, 1000.0));
}

/// What the method tests at the tick `to`. On a window's first tick, `from` is that same tick.
std::vector<HitVolume> checks_of(const MeleeInput& input, const Method& method, const Tick& from,
                                 const Tick& to) {
  std::vector<HitVolume> checks;
  if (method.type == Method::Type::points) {
    for (int point = 0; point < method.count; ++point) {
      const double along = method.count == 1 ? 1 : 1.0 * point / (method.count - 1);
      checks.push_back(
          {Convex::swept_sphere(mix(from.pose.start, from.pose.end, along),
                                mix(to.pose.start, to.pose.end, along), method.amount)});
    }
    return checks;
  }
  const Chord chord(from.pose, to.pose);
  int poses = &from == &to ? 1 : method.count;
  if (method.type == Method::Type::fixed_time)
    poses = whole_steps(to.time - from.time, method.amount);
  if (method.type == Method::Type::by_distance)
    poses = whole_steps(chord.velocity_bound(0).linear, method.amount);
  for (int step = 1; step <= poses; ++step) {
    const double share = 1.0 * step / poses;
    const Pose pose = method.type == Method::Type::sample_animation
                          ? input.swing->at(mix(from.time, to.time, share))
                          : chord.at(share);
    if (!is_void(input.hit_box, pose)) checks.push_back(volume_at(input.hit_box, pose));
  }
  return checks;
}

/// Who is hit in one window. Adds its number of checks to `checks`.
MemberFlags hits_of(const MeleeInput& input, const Method& method, const TargetBatch& batch,
                    const Ticks& ticks, double& checks) {
  MemberFlags hit(batch.size());
  Candidates candidates;
  for (std::size_t tick = 0; tick < ticks.size(); ++tick) {
    for (const HitVolume& volume :
         checks_of(input, method, ticks[tick == 0 ? 0 : tick - 1], ticks[tick])) {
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

Summary try_method(const MeleeInput& input, const Method& method, const TargetBatch& batch,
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

double point_gap(const MeleeInput& input, const Method& method) {
  constexpr int samples = 64;
  double longest = 0;
  for (int i = 0; i <= samples; ++i) {
    const Pose pose = input.swing->at(mix(input.window.low, input.window.high, 1.0 * i / samples));
    longest = std::max(longest, length(pose.end - pose.start));
  }
  return std::max(longest / std::max(method.count - 1, 1) - 2 * method.amount, 0.0);
}

}  // namespace hitcheck::melee
