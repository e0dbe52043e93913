#include "model/fighter.h"

#include "core/text.h"

namespace hitcheck {

FighterView Fighter::view() const {
  FighterView view{name, attributes};
  view.now.fill(Operand().number);
  return view;
}

const Formula& formula_of(const Skill& skill, const Rules& rules) {
  return skill.rule->formula ? *skill.rule->formula : rules.formula;
}

void set_skill(Circumstances& circumstances, const Skill& skill, std::size_t attack) {
  circumstances.skill = skill.name;
  circumstances.skill_columns = skill.columns[attack];
}

void set_hit(Circumstances& circumstances, const DamageRules& rules, const Skill& skill,
             std::size_t attack, const Fighter& attacker, const Fighter& defender) {
  const Attack& blow = skill.attacks[attack];
  const auto has = [](std::span<const std::string> elements, std::string_view wanted) {
    return std::ranges::any_of(
        elements, [&](const std::string& own) { return equal_ignoring_case(own, wanted); });
  };
  double factor = 1;
  for (std::size_t i = 0; i < defender.elements.size(); ++i) {
    if (!has(std::span(defender.elements).first(i), defender.elements[i]))
      factor *= rules.element_factor(blow.element, defender.elements[i]);
  }
  set_skill(circumstances, skill, attack);
  circumstances.set(Fact::min, blow.damage_min);
  circumstances.set(Fact::max, blow.damage_max);
  circumstances.set(Fact::falloff, 1);
  circumstances.set(Fact::weak_point, 1);
  circumstances.set(Fact::from_behind, 0);
  circumstances.set(Fact::same_element,
                    has(attacker.elements, blow.element) ? rules.same_element : 1);
  circumstances.set(Fact::elements, factor);
  circumstances.set(Fact::least_after_defence, rules.least_after_defence);
}

}  // namespace hitcheck
