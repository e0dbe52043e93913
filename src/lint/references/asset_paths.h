#pragma once

#include "tables/table.h"
#include "unreal/project/project_files.h"

namespace hitcheck::linting {

/// References into /Game/ that lead to no asset.
void check_asset_paths(const Table& table, const AssetIndex& assets,
                       std::vector<Finding>& findings);

}  // namespace hitcheck::linting
