// Every team against every other, and what follows from the win rates.
#pragma once

#include "combat/sim/trials.h"

namespace hitcheck::combat {

/// Those two of the setup's teams alone, facing each other with their first fighters `distance`
/// apart.
FightSetup duel_of(const FightSetup& all, std::size_t first, std::size_t second, double distance);

struct WinMatrix {
  std::size_t fights = 1;                      ///< Of each pair.
  std::vector<std::vector<std::size_t>> wins;  ///< By winner, then loser.

  [[nodiscard]] Rate rate(std::size_t team, std::size_t other) const {
    return {wins[team][other], fights};
  }
  /// Against all others.
  [[nodiscard]] Rate overall(std::size_t team) const;
  /// By more than noise, in a sign test at 95%.
  [[nodiscard]] bool beats(std::size_t team, std::size_t other) const;
  [[nodiscard]] bool beats_all(std::size_t team) const;
  /// The best team that beats this one and does no worse against any other, if there is one.
  [[nodiscard]] std::optional<std::size_t> always_better_than(std::size_t team) const;
  /// The teams, the best first.
  [[nodiscard]] std::vector<std::size_t> ranking() const;
};

}  // namespace hitcheck::combat
