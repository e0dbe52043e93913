// An entry of a profile's `skills`.
#pragma once

#include <map>

#include "load/formula/rule_expressions.h"
#include "model/mechanics.h"

namespace hitcheck {

const ObjectKeys& skill_rule_keys();

/// By their names in lower case.
using SkillClasses = std::map<std::string, std::shared_ptr<const SkillClass>>;

/// Formulas are read before all else, since other expressions may name their lines.
std::optional<Formula> read_skill_formula(const Setting& entry, Vocabulary& names);

/// Changes what the entry gives, other than the formula, and leaves the rest of `rule` as it is.
void lay_skill_rule(const RuleExpressions& entry, const SkillClasses& classes, SkillRule& rule);

}  // namespace hitcheck
