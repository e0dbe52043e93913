#include "combat/sim/frame_rates.h"

#include <utility>

namespace hitcheck::combat {
namespace {

using RateRun = FrameRateStudy::Run;

struct RatePlayer {
  const CombatInput& input;
  int jobs = 1;
  double shortest_fight = infinity;

  RateRun at(double fps, const FightRules& rules) {
    constexpr std::size_t most_fights = 200;
    CombatInput one{
        {input.variants.front()}, input.seed, input.first, std::min(input.most, most_fights)};
    one.variants.front().setup.fps = fps;
    one.variants.front().setup.rules.fight = rules;
    const Totals totals = simulate(one, jobs).totals.front();
    shortest_fight =
        std::min(shortest_fight, totals.fastest == 0 ? input.base().duration
                                                     : totals.time_to_kill.moments().mean());
    RateRun run{fps};
    for (const TeamTotals& team : totals.teams)
      run.damage_per_second.push_back(team.damage_per_second.moments());
    double swings = 0;
    for (const FighterTotals& fighter : totals.fighters) {
      swings += fighter.mean(Metric::swings);
      run.swings_lost += fighter.mean(Metric::swings_lost);
    }
    if (swings > 0) run.swings_lost /= swings;
    return run;
  }
};

double difference(const RateRun& low, const RateRun& high, std::size_t team) {
  return high.damage_per_second[team].mean() - low.damage_per_second[team].mean();
}

std::vector<FrameRateCause> causes_of(RatePlayer& player, const RateRun& low, const RateRun& high,
                                      std::size_t team) {
  const double whole = difference(low, high, team);
  FightRules rules = player.input.base().rules.fight;
  double left = whole;
  std::vector<FrameRateCause> causes;
  const auto try_without = [&](FrameRateCause cause) {
    const double before = std::exchange(
        left, difference(player.at(low.fps, rules), player.at(high.fps, rules), team));
    if (std::abs(before - left) > 0.1 * whole) causes.push_back(cause);
  };
  if (std::exchange(rules.lost_ticks, 0) > 0) try_without(FrameRateCause::lost_ticks);
  if (std::exchange(rules.timers, Timers::carried) != Timers::carried)
    try_without(FrameRateCause::rounded_timers);
  if (low.swings_lost - high.swings_lost > 0.01) causes.push_back(FrameRateCause::tunneling);
  if (causes.empty()) causes.push_back(FrameRateCause::ticks);
  return causes;
}

}  // namespace

FrameRateStudy study_frame_rates(const CombatInput& input, int jobs) {
  constexpr double least_share = 0.02;
  RatePlayer player{input, jobs};
  FrameRateStudy study;
  for (const double fps : input.frame_rates)
    study.runs.push_back(player.at(fps, input.base().rules.fight));
  // A kill is noticed up to a tick late, which is no difference in damage.
  double widest = least_share + 1 / (input.frame_rates.front() * player.shortest_fight);
  for (std::size_t team = 0; team < input.base().teams.size(); ++team) {
    const auto [low, high] = std::ranges::minmax_element(
        study.runs, {}, [&](const RateRun& run) { return run.damage_per_second[team].mean(); });
    const Moments& most = high->damage_per_second[team];
    const double sure =
        difference(*low, *high, team) - most.ci95() - low->damage_per_second[team].ci95();
    if (most.mean() <= 0 || sure / most.mean() <= widest) continue;
    widest = sure / most.mean();
    study.variation = {team, static_cast<std::size_t>(low - study.runs.begin()),
                       static_cast<std::size_t>(high - study.runs.begin())};
  }
  if (auto& found = study.variation)
    found->causes =
        causes_of(player, study.runs[found->lowest], study.runs[found->highest], found->team);
  return study;
}

}  // namespace hitcheck::combat
