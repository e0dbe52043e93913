// The search runs on a sample, and only its answer is tried on everything. For a mean, the sample
// is an even spread of the targets and phases. For the worst target, it is those that have failed.
#include "melee/sim/judge.h"

#include "core/least_passing.h"

namespace hitcheck::melee {

Judge::Judge(const MeleeInput& input, const Truth& truth, const TargetBatch& batch,
             const Excuses* excuses)
    : input_(input), truth_(truth), batch_(batch), excuses_(excuses) {
  constexpr std::size_t enough_targets = 250;
  constexpr int enough_phases = 12;
  // An odd stride does not fall in step with a map's rows.
  const std::size_t stride = batch.size() / enough_targets | 1U;
  for (std::size_t member = 0; member < batch.size(); member += stride)
    sample_.insert(batch.target_index(member));
  if (input.judges_mean()) stride_ = std::max(input.phases / enough_phases, 1);
}

bool Judge::sample_passes(const TargetBatch& sample, const Setup& setup) const {
  constexpr double caution = 0.85;  // So that the whole seldom fails where the sample has passed.
  double sum = 0;
  int worst = 0;
  for (const Tally& tally : run_method(input_, setup, sample, nullptr, excuses_, stride_).tallies) {
    sum += counted(tally);
    worst = std::max(worst, counted(tally));
  }
  if (!input_.judges_mean()) return input_.share(worst) <= input_.max_miss_rate;
  return input_.share(sum * stride_) <=
         caution * input_.max_miss_rate * static_cast<double>(sample.size());
}

std::optional<Trial> Judge::least(int most, const std::function<Setup(int)>& changed) {
  for (int failed = 0; failed < most;) {
    const TargetBatch sample(input_.targets, {sample_.begin(), sample_.end()});
    const auto more = least_passing(
        most - failed, [&](int tried) { return sample_passes(sample, changed(failed + tried)); });
    if (!more) break;
    failed += *more;
    const Setup setup = changed(failed);
    const MethodRun run = run_method(input_, setup, batch_, nullptr, excuses_);
    const Summary summary = summarize(input_, truth_, batch_, run.tallies, run.checks);
    bool passed = !input_.judges_mean() ||
                  (excuses_ == nullptr ? summary.missed : summary.mendable) <= input_.max_miss_rate;
    for (std::size_t member = 0; !input_.judges_mean() && member < batch_.size(); ++member) {
      if (input_.share(counted(run.tallies[member])) <= input_.max_miss_rate) continue;
      sample_.insert(batch_.target_index(member));
      passed = false;
    }
    if (passed) return Trial{setup, summary, failed};
  }
  return std::nullopt;
}

}  // namespace hitcheck::melee
