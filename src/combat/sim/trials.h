// Monte Carlo trials of a scenario and its variants, with common random numbers.
#pragma once

#include "combat/sim/totals.h"

namespace hitcheck::combat {

struct Variant {
  std::string name;  ///< Empty for the base.
  FightSetup setup;
};

struct CombatInput {
  std::vector<Variant> variants;  ///< The base first.
  std::uint64_t seed = 1;
  std::size_t first = 1;  ///< The iteration to start from, which is also the one shown.
  std::size_t most = 1;
  std::optional<double> target_error;
  Place place;
  std::vector<double> frame_rates;  ///< To compare, in order. It may be empty.

  [[nodiscard]] const FightSetup& base() const { return variants.front().setup; }
};

struct CombatResult {
  std::vector<Totals> totals;            ///< By variant.
  std::vector<Differences> differences;  ///< By variant, after the base.
  /// The widest interval: of a win rate, or of a team's damage per second as a share of its mean.
  double error = 0;
  /// Of the base's first fights, those that end otherwise if blows of one tick land together.
  Rate decided_by_order{0, 1};
};

CombatResult simulate(const CombatInput& input, int jobs);

}  // namespace hitcheck::combat
