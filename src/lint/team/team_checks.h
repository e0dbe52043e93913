#pragma once

#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// Throws InputError if the rule names a table or a field that is not there.
void check_team_rule(const TeamRule& rule, TableSet& set);

}  // namespace hitcheck::linting
