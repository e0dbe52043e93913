// The whole of a melee scenario's answer.
#pragma once

#include "melee/sim/fixes.h"

namespace hitcheck::melee {

struct RateResult {
  Tallies tallies;                 ///< By reported step count, then by target.
  std::vector<Summary> summaries;  ///< By reported step count.
  std::vector<Summary> curve;      ///< By candidate count, on the judged targets alone.
  std::optional<int> recommended_steps;
  int useful_steps = 0;  ///< The least count whose mean miss rate is within a point of the last's.
  std::vector<Fix> fixes;
  std::vector<Summary> methods;
};

struct TargetResult {
  std::optional<double> first_contact;  ///< On a reach map, only a time not after it.
  std::optional<std::size_t>
      behind;  ///< The level's body between it and the attacker, if it can be hit.
};

struct MeleeResult {
  std::vector<TargetResult> targets;
  std::size_t judged = 0;
  std::vector<RateResult> rates;
};

/// `tallies` leaves out the curve, the recommendation, fixes and methods.
enum class Depth { tallies, advice };

MeleeResult simulate(const MeleeInput& input, int jobs, Depth depth = Depth::advice);

/// The index of the current step count among the reported ones.
std::size_t current_index(const MeleeInput& input);

}  // namespace hitcheck::melee
