// The whole of a melee scenario's answer.
#pragma once

#include "melee/sim/fixes.h"

namespace hitcheck::melee {

struct MethodResult {
  std::vector<Tally> tallies;  ///< By target.
  Summary summary;
  /// If its gaps are too many: the least count, and for points the least radius, that closes them.
  std::optional<Trial> finer;
  std::optional<Trial> thicker;
};

struct RateResult {
  Tallies tallies;                 ///< By reported step count, then by target.
  std::vector<Summary> summaries;  ///< By reported step count.
  std::vector<Summary> curve;      ///< By candidate count, on the judged targets alone.
  std::optional<int> recommended_steps;
  int useful_steps = 0;  ///< The least count whose mean miss rate is within a point of the last's.
  std::vector<MethodResult> methods;
  Summary now;  ///< As the game traces.
  Trial best;   ///< The same, with the count that is worth paying for, if that is higher.
  std::vector<Fix> fixes;  ///< For what that leaves.
};

struct TargetResult {
  std::optional<double> first_contact;  ///< On a reach map, only a time not after it.
  /// The level's body between it and the attacker, if it can be hit.
  std::optional<std::size_t> behind;
  std::optional<double> contact_outside_window;
};

struct MeleeResult {
  std::vector<TargetResult> targets;
  std::size_t judged = 0;
  std::vector<RateResult> rates;
};

MeleeResult simulate(const MeleeInput& input, int jobs);

/// The index of the current step count among the reported ones.
std::size_t current_index(const MeleeInput& input);

/// By target, as the game traces.
inline const std::vector<Tally>& current_tallies(const MeleeInput& input, const RateResult& rate) {
  return input.uses_method ? rate.methods.front().tallies : rate.tallies[current_index(input)];
}

}  // namespace hitcheck::melee
