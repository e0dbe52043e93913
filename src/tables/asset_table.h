// Makes a Table of the typed values of a DataTable, a CurveTable, a DataAsset or a Blueprint.
#pragma once

#include "tables/table.h"
#include "unreal/asset_file.h"

namespace hitcheck {

/// Throws InputError if the asset is none of those, is cooked, or does not end at its last byte.
Table read_asset_table(const AssetFile& asset);

}  // namespace hitcheck
