#pragma once

#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// Throws InputError if the rule names a table or a field that is not there.
void check_team_rule(const TeamRule& rule, TableSet& set);

/// Equal for two spellings of one value: `1.0` and `1`, `Fire` and `EElement::fire`.
std::string value_key(std::string_view text);

}  // namespace hitcheck::linting
