#pragma once

#include "tables/asset_file.h"

namespace hitcheck {

/// Throws InputError if the asset is no DataTable, is cooked, or does not end at its last byte.
Table read_asset_table(const AssetFile& asset);

}  // namespace hitcheck
