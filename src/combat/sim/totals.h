// What many fights add up to.
#pragma once

#include "combat/sim/score.h"
#include "combat/sim/setup.h"
#include "core/statistics.h"

namespace hitcheck::combat {

struct FighterTotals {
  std::vector<Distribution> metrics;
  std::vector<SkillScore> skills;    ///< Sums.
  std::vector<double> items;         ///< Sums.
  std::vector<double> resources;     ///< Sums.
  std::vector<EffectScore> effects;  ///< Sums.

  [[nodiscard]] const Distribution& operator[](Metric metric) const {
    return metrics[ordinal(metric)];
  }
  [[nodiscard]] double mean(Metric metric) const { return (*this)[metric].moments().mean(); }
};

struct TeamTotals {
  std::size_t wins = 0;
  Distribution damage_per_second;
  Distribution time_to_win;
};

struct Totals {
  explicit Totals(const FightSetup& setup);
  void add(const FightSetup& setup, const FightResult& fight, std::size_t iteration);
  void settle();

  [[nodiscard]] Rate win_rate(std::size_t team) const { return {teams[team].wins, fights}; }

  /// The fights that another team wins.
  [[nodiscard]] std::size_t losses(std::size_t team) const {
    return time_to_kill.moments().count() - teams[team].wins;
  }
  [[nodiscard]] std::size_t timeouts() const {
    return fights - draws - time_to_kill.moments().count();
  }

  std::size_t fights = 0;
  std::size_t draws = 0;
  Distribution time_to_kill;
  std::size_t fastest = 0;  ///< The iterations with the least and the most of it.
  std::size_t slowest = 0;
  std::vector<TeamTotals> teams;
  std::vector<FighterTotals> fighters;
};

/// A variant's results less the base's, fight by fight. Teams and fighters are the base's, and are
/// matched by name; one that the variant lacks has no values.
struct Differences {
  Differences(const FightSetup& base, const FightSetup& variant);
  void add(const FightResult& base, const FightResult& variant);

  struct Team {
    std::optional<std::size_t> twin;
    Moments win_rate;
  };
  struct Member {
    std::optional<std::size_t> twin;
    std::array<Moments, metric_names.size()> metrics;
  };
  Moments time_to_kill;  ///< Over the fights that both decide.
  std::vector<Team> teams;
  std::vector<Member> fighters;
};

}  // namespace hitcheck::combat
