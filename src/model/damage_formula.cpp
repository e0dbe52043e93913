#include "model/damage_formula.h"

#include <set>

#include "core/text.h"

namespace hitcheck {

DamageFormula::DamageFormula(const DamageRules& rules, std::string_view element,
                             const CombatStats& attacker, const CombatStats& defender)
    : attack_(attacker.attack),
      defence_(std::max(defender.defence, 0.0)),
      floor_(rules.least_after_defence),
      weak_point_(rules.weak_point) {
  for (const std::string& own : attacker.elements) {
    if (equal_ignoring_case(own, element)) bonus_ = rules.same_element;
  }
  std::set<std::string> counted;
  for (const std::string& defended : defender.elements) {
    if (counted.insert(lower(defended)).second) factor_ *= rules.element_factor(element, defended);
  }
}

DamageSteps DamageFormula::steps(double roll, bool weak_point) const {
  DamageSteps steps{roll, roll + attack_, (roll + attack_) * bonus_,
                    is_floored(roll) ? floor_ : after_defence(roll)};
  steps.with_weak_point = steps.after_defence * (weak_point ? weak_point_ : 1);
  steps.with_elements = steps.with_weak_point * factor_;
  return steps;
}

double DamageFormula::mean(Interval rolls) const {
  const double even = (of(rolls.low) + of(rolls.high)) / 2;
  if (is_floored(rolls.low) == is_floored(rolls.high)) return even;
  // The lower rolls all give the floor, and the rest rise evenly from it.
  const double floored = (floor_ - after_defence(rolls.low)) / (rolls.size() * bonus_);
  return floored * of(rolls.low) + (1 - floored) * even;
}

}  // namespace hitcheck
