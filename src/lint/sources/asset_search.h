// Telling gameplay data from the other assets of a Content folder, by their headers alone.
#pragma once

#include "lint/sources/linted_table.h"

namespace hitcheck::linting {

/// Such as `DT_Items`, `CT_Damage` or `ItemTable`.
bool is_named_like_table(const FileRef& file);

/// Takes out the assets that a search came across and that hold no gameplay data, and the
/// Blueprints that nothing asks for. A damaged asset stays if it seems to be a table; the other
/// damaged ones are returned as warnings, a few of each kind.
std::vector<Finding> keep_data_assets(const Loader& loader, std::vector<LintedTable>& tables,
                                      int jobs);

}  // namespace hitcheck::linting
