// The game's verdicts against the truth, for every target, frame rate, step count and phase.
#pragma once

#include <map>

#include "melee/game_ticks.h"
#include "scene/actor.h"

namespace hitcheck::melee {

/// The largest step count that is ever recommended.
inline constexpr int most_steps = 64;

struct Study {
  HitBox hit_box;
  Place hit_box_place;
  SwingPtr swing;
  Interval window;
  std::vector<Actor> targets;
  std::vector<double> frame_rates;
  std::vector<int> step_counts;  ///< Those that are reported.
  int current_steps = 0;         ///< The one of them that findings are about.
  int phases = 64;
  double max_miss_rate = 0;
  double min_penetration = 0;

  [[nodiscard]] Ticks ticks(double fps, int phase) const {
    return ticks_of(*swing, window, fps, (phase + 0.5) / phases);
  }
  [[nodiscard]] double share(int count) const { return 1.0 * count / phases; }
};

/// Numbers of phases. A touched target has misses, by cause; any other has ghost hits.
struct Tally {
  int window = 0;
  int chord = 0;
  int gap = 0;
  int ghosts = 0;

  [[nodiscard]] int misses() const { return window + chord + gap; }
};

struct TargetOutcome {
  std::optional<double> first_contact;
  bool judged = false;  ///< Entered deeply enough to count toward a recommendation.
  /// By frame rate, then by step count: the reported ones, and 0 and 2 to `most_steps`.
  std::vector<std::map<int, Tally>> tallies;
};

struct Outcome {
  std::vector<TargetOutcome> targets;

  /// The judged target with the most misses, if any is judged.
  [[nodiscard]] std::optional<std::size_t> worst_target(std::size_t rate, int steps) const;
  [[nodiscard]] Tally worst_tally(std::size_t rate, int steps) const;
};

Outcome run_study(const Study& study, int jobs);

/// The least count from which every larger one passes too. None if nothing is judged.
std::optional<int> recommended_steps(const Study& study, const Outcome& outcome, std::size_t rate);

}  // namespace hitcheck::melee
