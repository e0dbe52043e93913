#include "combat/sim/totals.h"

namespace hitcheck::combat {
namespace {

constexpr std::size_t exact_values = 16384;

void add_to(SkillScore& sum, const SkillScore& score) {
  sum.casts += score.casts;
  sum.hits += score.hits;
  sum.damage += score.damage;
  sum.swings += score.swings;
  sum.swings_lost += score.swings_lost;
  if (!sum.through_wall) sum.through_wall = score.through_wall;
  for (std::size_t i = 0; i < sum.refusals.size(); ++i) sum.refusals[i] += score.refusals[i];
}

void add_to(FighterTotals& totals, const Score& score) {
  for (std::size_t i = 0; i < score.metrics.size(); ++i) {
    if (!std::isnan(score.metrics[i])) totals.metrics[i].add(score.metrics[i]);
  }
  for (std::size_t i = 0; i < score.skills.size(); ++i) add_to(totals.skills[i], score.skills[i]);
  for (std::size_t i = 0; i < score.items.size(); ++i) totals.items[i] += score.items[i];
  for (std::size_t i = 0; i < score.resources.size(); ++i)
    totals.resources[i] += score.resources[i];
  for (std::size_t i = 0; i < score.effects.size(); ++i) {
    totals.effects[i].applied += score.effects[i].applied;
    totals.effects[i].time += score.effects[i].time;
    totals.effects[i].damage += score.effects[i].damage;
  }
}

template <class Range, class Name>
std::optional<std::size_t> position_of(const Range& items, const std::string& name, Name name_of) {
  const auto found = std::ranges::find(items, name, name_of);
  return found == items.end() ? std::nullopt : std::optional<std::size_t>(found - items.begin());
}

}  // namespace

Totals::Totals(const FightSetup& setup)
    : time_to_kill(exact_values),
      teams(setup.teams.size(), {0, Distribution(exact_values), Distribution(exact_values)}) {
  // A crowd shares the memory that eight fighters get.
  const Distribution empty(
      std::clamp<std::size_t>(8 * exact_values / setup.fighters.size(), 1024, exact_values));
  for (const Combatant& self : setup.fighters)
    fighters.push_back({std::vector(metric_names.size(), empty),
                        std::vector<SkillScore>(self.abilities.size() + 1),
                        std::vector<double>(self.items.size()),
                        std::vector<double>(setup.rules.resources.size()),
                        std::vector<EffectScore>(setup.rules.effects.size())});
}

void Totals::add(const FightSetup& setup, const FightResult& fight, std::size_t iteration) {
  ++fights;
  draws += fight.draw ? 1 : 0;
  if (const auto time = fight.time_to_kill; time && fight.winner) {
    if (fastest == 0 || *time < time_to_kill.min()) fastest = iteration;
    if (slowest == 0 || *time > time_to_kill.max()) slowest = iteration;
    time_to_kill.add(*time);
    ++teams[*fight.winner].wins;
    teams[*fight.winner].time_to_win.add(*time);
  }
  std::vector<double> rates(teams.size());
  for (std::size_t i = 0; i < fighters.size(); ++i) {
    add_to(fighters[i], fight.scores[i]);
    rates[setup.fighters[i].team] += fight.scores[i][Metric::damage_per_second];
  }
  for (std::size_t team = 0; team < teams.size(); ++team)
    teams[team].damage_per_second.add(rates[team]);
}

void Totals::settle() {
  time_to_kill.settle();
  for (TeamTotals& team : teams) {
    team.damage_per_second.settle();
    team.time_to_win.settle();
  }
  for (FighterTotals& fighter : fighters) {
    for (Distribution& metric : fighter.metrics) metric.settle();
  }
}

Differences::Differences(const FightSetup& base, const FightSetup& variant) {
  for (const std::string& team : base.teams)
    teams.push_back({position_of(variant.teams, team, std::identity())});
  for (const Combatant& self : base.fighters)
    fighters.push_back({position_of(variant.fighters, self.fighter.name,
                                    [](const Combatant& other) { return other.fighter.name; })});
}

void Differences::add(const FightResult& base, const FightResult& variant) {
  if (base.winner && variant.winner)
    time_to_kill.add(variant.time_to_kill.value_or(0) - base.time_to_kill.value_or(0));
  for (std::size_t team = 0; team < teams.size(); ++team) {
    if (teams[team].twin)
      teams[team].win_rate.add((variant.winner == teams[team].twin ? 1 : 0) -
                               (base.winner == team ? 1 : 0));
  }
  for (std::size_t i = 0; i < fighters.size(); ++i) {
    const auto twin = fighters[i].twin;
    for (std::size_t metric = 0; twin && metric < metric_names.size(); ++metric) {
      const double change = variant.scores[*twin].metrics[metric] - base.scores[i].metrics[metric];
      if (!std::isnan(change)) fighters[i].metrics[metric].add(change);
    }
  }
}

}  // namespace hitcheck::combat
