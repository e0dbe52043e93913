// Continuous collision detection: which targets the swing really touches, and between which of the
// game's ticks.
#pragma once

#include "melee/sim/game_ticks.h"

namespace hitcheck::melee {

/// The members that the hit box of `setup` enters by `min_penetration` during its window.
MemberFlags entered_by(const MeleeInput& input, const Setup& setup, const TargetBatch& batch,
                       int jobs);

class Truth {
 public:
  /// `batch` is all the scenario's targets. `rates` has the ticks of each frame rate and phase.
  Truth(const MeleeInput& input, const TargetBatch& batch,
        std::span<const std::vector<Ticks>> rates, int jobs);

  [[nodiscard]] bool touches(std::size_t target) const { return !runs_[target].empty(); }

  /// Slices of the window, from `first` up to but not including `last`.
  struct Slices {
    std::size_t first = 0;
    std::size_t last = 0;
  };
  /// From the first of these ticks to the last.
  [[nodiscard]] Slices slices_of(const Ticks& ticks) const;
  [[nodiscard]] bool touches(std::size_t target, Slices slices) const {
    return std::ranges::any_of(runs_[target], [&](Slices run) {
      return std::max(run.first, slices.first) < std::min(run.last, slices.last);
    });
  }

  /// The start of the first slice with a contact.
  [[nodiscard]] double earliest(std::size_t target) const {
    return cuts_[runs_[target].front().first];
  }

  /// The touched targets that the swing, less its margin, enters by `min_penetration`, in order.
  [[nodiscard]] const std::vector<std::size_t>& judged() const { return judged_; }

 private:
  std::vector<double> cuts_;  // The window's ends, and every first and last tick.
  std::vector<std::vector<Slices>> runs_;
  std::vector<std::size_t> judged_;
};

}  // namespace hitcheck::melee
