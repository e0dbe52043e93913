// Searches for the least change of a setup that passes, always on the same judged targets.
#pragma once

#include <functional>
#include <set>

#include "melee/sim/methods.h"
#include "melee/sim/summary.h"

namespace hitcheck::melee {

struct Trial {
  Setup setup;
  Summary summary;
  int amount = 0;  ///< Of the change that gave it.
};

class Judge {
 public:
  /// `batch` is the judged targets. With `excuses`, which are for the ticks of every setup that is
  /// tried, only gaps count. Otherwise every miss does.
  Judge(const MeleeInput& input, const Truth& truth, const TargetBatch& batch,
        const Excuses* excuses = nullptr);

  /// An amount from 1 to `most` whose setup passes on all the targets, in every phase. Misses do
  /// not always fall as it grows, so a smaller one may pass too.
  std::optional<Trial> least(int most, const std::function<Setup(int)>& changed);

 private:
  [[nodiscard]] int counted(const Tally& tally) const {
    return excuses_ == nullptr ? tally.misses() : tally.gap;
  }
  [[nodiscard]] bool sample_passes(const TargetBatch& sample, const Setup& setup) const;

  const MeleeInput& input_;
  const Truth& truth_;
  const TargetBatch& batch_;
  const Excuses* excuses_;
  std::set<std::size_t> sample_;
  int stride_ = 1;
};

}  // namespace hitcheck::melee
