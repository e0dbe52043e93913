#pragma once
// An asset against the C++ as it is today. An asset stores names and types, so what the code has
// changed since it was saved is lost as it loads (FProperty::ConvertFromType).

#include <vector>

#include "lint/sources/linted_table.h"

namespace hitcheck::linting {

/// `entry` is an asset.
void check_against_code(const LintedTable& entry, std::vector<Finding>& findings);

}  // namespace hitcheck::linting
