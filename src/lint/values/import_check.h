#pragma once
// Text against the C++ struct of its rows: where Unreal's importer would store something other than
// what was typed, or nothing.

#include <vector>

#include "lint/references/gameplay_tags.h"
#include "lint/sources/linted_table.h"

namespace hitcheck::linting {

/// `entry` has a row struct, and is no asset. Returns false if some struct or map may repeat a
/// member.
bool check_import(const LintedTable& entry, const DeclaredTags& tags,
                  std::vector<Finding>& findings);

/// The values of a curve, which the importer converts without looking at them.
void check_curve_import(const Table& table, std::vector<Finding>& findings);

}  // namespace hitcheck::linting
