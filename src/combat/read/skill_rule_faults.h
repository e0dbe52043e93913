// What a profile says of a skill that can be played, but is hardly meant.
#pragma once

#include "model/ability.h"
#include "model/rules.h"

namespace hitcheck::combat {

void check_skill_rule(const Ability& ability, const Rules& rules, std::vector<Finding>& findings);

/// For the `if` of a skill or of an option.
void check_condition(const MaybeExpression& condition, const Vocabulary& names,
                     std::vector<Finding>& findings);

}  // namespace hitcheck::combat
