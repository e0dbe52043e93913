// The same fights at several frame rates, and what makes their damage a second differ.
#pragma once

#include "combat/sim/trials.h"

namespace hitcheck::combat {

enum class FrameRateCause { lost_ticks, rounded_timers, tunneling, ticks };

struct FrameRateStudy {
  struct Run {
    double fps = 0;
    std::vector<Moments> damage_per_second;  ///< By team.
    double swings_lost = 0;                  ///< As a share of all swings.
  };
  /// Of the team whose damage differs most, by more than noise.
  struct Variation {
    std::size_t team = 0;
    std::size_t lowest = 0;  ///< Indices of runs.
    std::size_t highest = 0;
    std::vector<FrameRateCause> causes;
  };
  std::vector<Run> runs;  ///< In order of frame rate.
  std::optional<Variation> variation;
};

/// Each cause is found by taking it away and playing again.
FrameRateStudy study_frame_rates(const CombatInput& input, int jobs);

}  // namespace hitcheck::combat
