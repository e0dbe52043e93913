// Makes a Table of a DataTable asset's typed rows.
#pragma once

#include "tables/table.h"
#include "unreal/package/asset_file.h"

namespace hitcheck {

/// Throws InputError if the asset is no DataTable, is cooked, or does not end at its last byte.
Table read_asset_table(const AssetFile& asset);

}  // namespace hitcheck
