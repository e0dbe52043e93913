#include "combat/report/wording.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"

namespace hitcheck::combat {
namespace {

std::string change_text(const Moments& change, double scale, std::string_view unit) {
  return fmt::format("{}{} ± {}{}", change.mean() > 0 ? "+" : "", rounded(scale * change.mean(), 2),
                     rounded(scale * change.ci95(), 2), unit);
}

/// What became of the fights that nobody won. Empty if there are none.
std::string undecided_text(const FightSetup& setup, const Totals& totals) {
  const auto share = [&](std::size_t count) { return percent(Rate(count, totals.fights).mean); };
  std::string text;
  if (totals.draws > 0) text += fmt::format("; {} end with both sides dead", share(totals.draws));
  if (totals.timeouts() > 0)
    text +=
        fmt::format("; {} time out after {} s", share(totals.timeouts()), shortest(setup.duration));
  return text;
}

}  // namespace

std::string outcome_text(const FightSetup& setup, const Totals& totals) {
  const auto best = std::ranges::max_element(totals.teams, {}, [](const TeamTotals& team) {
    return std::pair(team.wins, team.damage_per_second.moments().mean());
  });
  const auto team = static_cast<std::size_t>(best - totals.teams.begin());
  const std::string name = quote(setup.teams[team]);
  if (totals.fastest == 0 && totals.draws > 0)
    return totals.fights == 1 ? "Both sides die, so it is a draw"
                              : fmt::format("No team wins any of {} fights{}", totals.fights,
                                            undecided_text(setup, totals));
  if (best->wins == 0) {
    return fmt::format("No team wins within {} s; {} deals {} damage a second",
                       shortest(setup.duration), name,
                       rounded(best->damage_per_second.moments().mean()));
  }
  const std::string time = rounded(best->time_to_win.moments().mean());
  if (totals.fights == 1) return fmt::format("Team {} wins after {} s", name, time);
  const Rate rate = totals.win_rate(team);
  return fmt::format("Team {} wins {} of {} (95% interval {} to {}), after {} s on average{}", name,
                     percent(rate.mean), counted(totals.fights, "fight"), percent(rate.low),
                     percent(rate.high), time, undecided_text(setup, totals));
}

std::string difference_text(const FightSetup& base, const Differences& differences) {
  std::string text = fmt::format(
      "damage by {} {}", quote(base.fighters.front().fighter.name),
      change_text(differences.fighters.front().metrics[ordinal(Metric::damage_per_second)], 1,
                  " a second"));
  if (differences.time_to_kill.count() > 0)
    text += ", time to kill " + change_text(differences.time_to_kill, 1, " s");
  const Moments& wins = differences.teams.front().win_rate;
  if (wins.mean() != 0 || wins.ci95() != 0)
    text += fmt::format(", win rate of {} {}", quote(base.teams.front()),
                        change_text(wins, 100, " points"));
  return text;
}

std::string headline_of(const CombatInput& input, const CombatResult& result) {
  constexpr std::size_t most_variants = 3;
  std::string text = outcome_text(input.base(), result.totals.front()) + ".";
  for (std::size_t i = 1; i < input.variants.size() && i <= most_variants; ++i)
    text += fmt::format(" With {}: {}.", quote(input.variants[i].name),
                        difference_text(input.base(), result.differences[i - 1]));
  return text;
}

}  // namespace hitcheck::combat
