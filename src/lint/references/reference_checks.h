#pragma once

#include <vector>

#include "lint/references/gameplay_tags.h"
#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// Asset paths, C++ types, row handles and gameplay tags that lead nowhere.
void check_references(const LintedTable& entry, const TableSet& set, const DeclaredTags& tags,
                      std::vector<Finding>& findings);

}  // namespace hitcheck::linting
