// A scenario and its variants, played many times on the same random numbers.
#pragma once

#include "combat/sim/totals.h"

namespace hitcheck::combat {

struct Variant {
  std::string name;  ///< Empty for the base.
  Battle battle;
};

struct Trials {
  std::vector<Variant> variants;  ///< The base first.
  std::uint64_t seed = 1;
  std::size_t first = 1;  ///< The iteration to start from, which is also the one shown.
  std::size_t most = 1;
  std::optional<double> target_error;
  Place place;

  [[nodiscard]] const Battle& base() const { return variants.front().battle; }
};

struct Verdict {
  std::vector<Totals> totals;            ///< By variant.
  std::vector<Differences> differences;  ///< By variant, after the base.
  /// The widest interval: of a win rate, or of a team's damage per second as a share of its mean.
  double error = 0;
};

Trials read_trials(const Loader& loader, const Setting& scenario, const std::string& encoding,
                   std::uint64_t seed);

Verdict run_trials(const Trials& trials, int jobs);

}  // namespace hitcheck::combat
