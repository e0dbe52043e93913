#include "melee/sim/methods.h"

#include "hit/hit_volume.h"
#include "hit/tick_checks.h"
#include "physics/convex_distance.h"

namespace hitcheck::melee {
namespace {

/// Who is hit in one window. Adds its number of checks to `checks`.
MemberFlags hits_of(const MeleeInput& input, const Setup& setup, const TargetBatch& batch,
                    const Ticks& ticks, Candidates& candidates, double& checks) {
  MemberFlags hit(batch.size());
  std::vector<HitCheck> own;
  const auto true_pose = [&](double time) { return input.swing->at(time); };
  for (std::size_t tick = 0; tick < ticks.size(); ++tick) {
    checks_of_tick(setup.hit_box, setup.method, tick == 0 ? nullptr : &ticks[tick - 1], ticks[tick],
                   true_pose, own);
    checks += static_cast<double>(own.size());
    for (const HitCheck& check : own) {
      batch.gather(check.volume.bounds(), hit, candidates);
      batch.measure(candidates, check.volume, ticks[tick].time);
      for (std::size_t i = 0; i < candidates.size; ++i) {
        if (candidates.gaps[i] <= touching) hit[candidates.members[i]] = 1;
      }
    }
  }
  return hit;
}

/// `causes` are by target. With none, every miss is a gap.
void add_verdicts(const TargetBatch& batch, const Truth* truth, const MemberFlags& hit,
                  std::span<int Tally::*const> causes, std::span<Tally> tallies) {
  for (std::size_t member = 0; member < hit.size(); ++member) {
    const std::size_t target = batch.target_index(member);
    const bool touched = truth == nullptr || truth->touches(target);
    if (touched && hit[member] == 0)
      ++(tallies[member].*(causes.empty() ? &Tally::gap : causes[target]));
    if (!touched && hit[member] != 0) ++tallies[member].ghosts;
  }
}

}  // namespace

MethodRun run_method(const MeleeInput& input, const Setup& setup, const TargetBatch& batch,
                     const Truth* truth, const Excuses* excuses, int stride) {
  std::vector<Ticks> phases;
  for (int phase = stride / 2; phase < input.phases; phase += stride)
    phases.push_back(ticks_of(input, setup, phase));
  if (setup.method.type == TraceMethod::Type::blend) {
    return {tally_phases(batch, setup.hit_box, phases, std::array{setup.method.count}, truth, 1)
                .front(),
            checks_per_swing(phases, setup.method.count)};
  }
  MethodRun run{std::vector<Tally>(batch.size())};
  // True poses have no chord to leave.
  const bool cuts_corners = setup.method.type != TraceMethod::Type::sample_animation;
  std::vector<int Tally::*> causes(excuses == nullptr ? 0 : input.targets.size(), &Tally::gap);
  Candidates candidates;
  for (std::size_t i = 0; i < phases.size(); ++i) {
    const MemberFlags hit = hits_of(input, setup, batch, phases[i], candidates, run.checks);
    std::span<const Excuse> excused;
    if (excuses != nullptr)
      excused =
          (*excuses)[static_cast<std::size_t>(stride) * i + static_cast<std::size_t>(stride / 2)];
    for (const auto& [target, cause] : excused)
      causes[target] = cuts_corners || cause == &Tally::window ? cause : &Tally::gap;
    add_verdicts(batch, truth, hit, causes, run.tallies);
    for (const Excuse& excuse : excused) causes[excuse.target] = &Tally::gap;
  }
  run.checks /= static_cast<double>(phases.size());
  return run;
}

TraceMethod finer(TraceMethod method, int more) {
  if (method.type == TraceMethod::Type::fixed_time ||
      method.type == TraceMethod::Type::by_distance) {
    method.amount /= more + 1;
  } else {
    method.count = std::max(method.count, 1) + more;
  }
  return method;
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
