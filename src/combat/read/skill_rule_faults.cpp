#include "combat/read/skill_rule_faults.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::combat {
namespace {

constexpr Rule doubtful_rule{"doubtful-skill-rule", Severity::warning};

}  // namespace

void check_skill_rule(const Ability& ability, const Rules& rules, std::vector<Finding>& findings) {
  const SkillRule& rule = ability.rule();
  const auto doubt = [&](const Expression& at, const std::string& what, std::string hint) {
    findings.push_back(make_finding(doubtful_rule, at.origins.back().place,
                                    quote(ability.skill.name) + " " + what, std::move(hint)));
  };
  if (rule.length && ability.length == 0 && ability.cooldown == 0 && !rule.cooldown &&
      !rule.condition)
    doubt(*rule.length, "takes no time and has no cooldown, so it is cast at every tick",
          "Check its row for a blank cell, or give it a cooldown.");
  if (rule.range && ability.skill.cast_range == infinity && !ability.is_friendly())
    doubt(*rule.range, "has a range of 0, which sets no limit",
          "Check its row for a blank cell, or give the range that the game then uses.");
  if (rule.hit_time && ability.hit_time > ability.length)
    doubt(*rule.hit_time, "would strike after its cast has ended, so it strikes at the end",
          "Make the length at least as long.");
  for (const auto& [given, span] :
       {std::pair(&rule.blocks, ability.blocks), {&rule.invulnerable, ability.invulnerable}}) {
    if (*given && span && span->size() < 0)
      doubt((*given)->front(), "has a span that ends before it starts",
            "Write it as [from, until].");
  }
  if (rule.blocks && !rules.formula.has(Op::now, static_cast<std::size_t>(Now::blocking)))
    doubt(rule.blocks->front(), "blocks, but the formula never asks",
          "Use defender.now.blocking in the formula, to say what a block does.");
  check_condition(rule.condition, rules.names, findings);
}

void check_condition(const MaybeExpression& condition, const Vocabulary& names,
                     std::vector<Finding>& findings) {
  if (!condition || condition->has(Op::now)) return;
  for (std::size_t i = 0; i < condition->terms.size(); ++i) {
    const Term& term = condition->terms[i];
    if (term.op != Op::attribute) continue;
    const std::string name = lower(names.attributes[term.arguments[0]].path.front());
    if (name == "hp" || name == "stamina")
      findings.push_back(make_finding(
          doubtful_rule, condition->origins[i].place,
          condition->origins[i].text + " is the full amount, which never changes",
          fmt::format("For what is left, write self.now.{0} or enemy.now.{0}.", name)));
  }
}

}  // namespace hitcheck::combat
