#include "damage/sim/outcomes.h"

#include <fmt/core.h>

namespace hitcheck::damage {
namespace {

std::optional<double> hits_to_kill(double hp, double damage) {
  // Ten hits of 1.2 × 10 kill 120 HP, though their quotient may round to just above 10.
  constexpr double rounding = 1e-12;
  if (damage <= 0) return std::nullopt;
  return std::max(std::ceil(hp / damage * (1 - rounding)), 1.0);
}

Hit hit_on(const Fighter& defender, const AttackOutcome& outcome, const DamageRules& rules) {
  if (!outcome.deals()) return {&defender};
  const Attack& attack = outcome.attack();
  const DamageFormula formula(rules, attack.element, outcome.attacker->stats, defender.stats);
  const auto [low, high] = std::minmax(attack.damage_min, attack.damage_max);
  return {.defender = &defender,
          .min = formula.of(low),
          .mean = formula.mean({low, high}),
          .max = formula.of(high),
          .weak_point_max = formula.of(high, true),
          .fewest_to_kill = hits_to_kill(defender.hp, formula.of(high)),
          .most_to_kill = hits_to_kill(defender.hp, formula.of(low)),
          .always_floored = formula.is_floored(high)};
}

}  // namespace

std::string AttackOutcome::name() const {
  return skill->attacks.size() == 1 ? skill->name : fmt::format("{}[{}]", skill->name, index);
}

std::vector<AttackOutcome> outcomes_of(std::span<const Fighter> fighters,
                                       const DamageRules& rules) {
  std::vector<AttackOutcome> outcomes;
  for (const Fighter& attacker : fighters) {
    for (const Skill& skill : attacker.skills) {
      for (std::size_t index = 0; index < skill.attacks.size(); ++index) {
        AttackOutcome& outcome = outcomes.emplace_back(AttackOutcome{&attacker, &skill, index});
        for (const Fighter& defender : fighters) {
          if (defender.team != attacker.team)
            outcome.hits.push_back(hit_on(defender, outcome, rules));
        }
      }
    }
  }
  return outcomes;
}

}  // namespace hitcheck::damage
