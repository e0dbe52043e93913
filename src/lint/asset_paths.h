#pragma once

#include "tables/project.h"
#include "tables/table.h"

namespace hitcheck::linting {

/// References into /Game/ that lead to no asset.
void check_asset_paths(const Table& table, const AssetIndex& assets,
                       std::vector<Finding>& findings);

}  // namespace hitcheck::linting
