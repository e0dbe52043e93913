// Telling DataTables from the other assets of a Content folder, by their headers alone.
#pragma once

#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// Takes out the assets that a search came across and that are no tables. A damaged one stays if
/// its name is a table's; the other damaged ones are returned as warnings, a few of each kind.
std::vector<Finding> keep_table_assets(const Loader& loader, std::vector<LintedTable>& tables,
                                       int jobs);

}  // namespace hitcheck::linting
