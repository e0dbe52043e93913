#include "damage/sim/outcomes.h"

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/numbers.h"
#include "core/parallel.h"

namespace hitcheck::damage {
namespace {

std::optional<double> hits_to_kill(double hp, double damage) {
  // Ten hits of 1.2 × 10 kill 120 HP, though their quotient may round to just above 10.
  constexpr double rounding = 1e-12;
  if (damage <= 0) return std::nullopt;
  return std::max(std::ceil(hp / damage * (1 - rounding)), 1.0);
}

/// From the expected hits for each HP that is left, in turn.
std::optional<double> mean_hits_to_kill(double hp, const FormulaSpread& spread) {
  constexpr double most_steps = 2e6;
  const auto& outcomes = spread.distribution;
  if (outcomes.size() == 1) return hits_to_kill(hp, outcomes.front().first);
  if (outcomes.empty() || spread.result.min < 0 || hp <= 0 ||
      hp * static_cast<double>(outcomes.size()) > most_steps ||
      std::ranges::any_of(
          outcomes, [](const auto& outcome) { return outcome.first != std::floor(outcome.first); }))
    return std::nullopt;
  std::vector<double> expected(static_cast<std::size_t>(std::ceil(hp)) + 1);
  for (std::size_t left = 1; left < expected.size(); ++left) {
    double sum = 1;
    for (const auto& [damage, probability] : outcomes) {
      if (damage > 0 && damage < static_cast<double>(left))
        sum += probability * expected[left - static_cast<std::size_t>(damage)];
    }
    expected[left] = sum / (1 - spread.at_most_zero);
  }
  return to_digits(expected.back(), 10);
}

/// Fresh, unhurt and doing nothing.
FighterView at_rest(const Fighter& fighter, std::vector<double>& resources) {
  constexpr double never = 1e9;
  resources.reserve(fighter.resources.size());
  for (const Resource& resource : fighter.resources) resources.push_back(resource.start);
  return {.name = fighter.name,
          .attributes = fighter.attributes,
          .resources = resources,
          .now = {fighter.hp, fighter.stamina, 0, 0, 0, never}};
}

void add_lines(Hit& hit, const Formula& formula, const FormulaSpread& spread,
               Circumstances& circumstances, std::uint64_t seed) {
  RandomDice dice{Random(seed)};
  circumstances.dice = &dice;
  result_of(formula, circumstances);
  circumstances.dice = nullptr;
  std::vector<std::size_t> names;
  for (const Formula::Line& line : formula.lines) add_unique(names, line.name);
  for (const std::size_t name : names)
    hit.lines.push_back(
        {circumstances.names.lines[name], circumstances.lines[name], spread.lines[name]});
}

Hit hit_on(const Fighter& defender, const AttackOutcome& outcome, const DamageInput& input,
           bool in_detail) {
  if (!outcome.deals()) return {.defender = &defender, .no_damage = 1};
  const Rules& rules = input.rules;
  std::array<std::vector<double>, 2> resources;
  std::vector<Operand> lines(rules.names.lines.size());
  Circumstances circumstances{
      .names = rules.names,
      .sides = {at_rest(*outcome.attacker, resources[0]), at_rest(defender, resources[1])},
      .lines = lines};
  set_hit(circumstances, rules.damage, *outcome.skill, outcome.index, *outcome.attacker, defender);
  circumstances.set(Fact::distance, input.distance.value_or(0));
  circumstances.set(Fact::time, 0);
  const Formula& formula = formula_of(*outcome.skill, rules);
  const FormulaSpread spread = spread_of(formula, circumstances);
  const auto [low, mean, high] = spread.result;
  const auto line = rules.names.line("absorbed");
  const auto marked = line ? spread.lines[*line] : std::nullopt;
  Hit hit{.defender = &defender,
          .min = low,
          .mean = mean,
          .max = high,
          .weak_point_max = high,
          .fewest_to_kill = hits_to_kill(defender.hp, high),
          .most_to_kill = hits_to_kill(defender.hp, low),
          .is_absorbed = marked ? marked->min != 0 : high <= 0 && !formula.reads_roll(),
          .is_exact = spread.is_exact,
          .no_damage = spread.at_most_zero};
  if (in_detail) {
    hit.mean_to_kill = mean_hits_to_kill(defender.hp, spread);
    hit.distribution = spread.distribution;
    add_lines(hit, formula, spread, circumstances, input.seed);
  }
  if (formula.reads(Fact::weak_point) && rules.damage.weak_point != 1) {
    circumstances.set(Fact::weak_point, rules.damage.weak_point);
    hit.weak_point_max = spread_of(formula, circumstances).result.max;
  }
  return hit;
}

}  // namespace

std::string AttackOutcome::name() const {
  return skill->attacks.size() == 1 ? skill->name : fmt::format("{}[{}]", skill->name, index);
}

std::vector<AttackOutcome> outcomes_of(const DamageInput& input, int jobs) {
  constexpr std::size_t most_in_detail = 10'000;
  std::vector<AttackOutcome> outcomes;
  for (const Fighter& attacker : input.fighters) {
    for (const Skill& skill : attacker.skills) {
      for (std::size_t index = 0; index < skill.attacks.size(); ++index)
        outcomes.push_back({&attacker, &skill, index});
    }
  }
  const bool in_detail = outcomes.size() * input.fighters.size() <= most_in_detail;
  parallel_for(outcomes.size(), jobs, [&](std::size_t i) {
    for (const Fighter& defender : input.fighters) {
      if (defender.team != outcomes[i].attacker->team)
        outcomes[i].hits.push_back(hit_on(defender, outcomes[i], input, in_detail));
    }
  });
  return outcomes;
}

}  // namespace hitcheck::damage
