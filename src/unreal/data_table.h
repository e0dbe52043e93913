// UDataTable, UCurveTable and their composites: the export's properties, then a count of rows,
// each a name and tagged properties.
#pragma once

#include "unreal/asset_file.h"
#include "unreal/data_kind.h"
#include "unreal/data_rows.h"

namespace hitcheck {

/// A curve's row has a member for each key, named by its time. Throws InputError if the asset is
/// cooked or damaged.
DataRows read_data_table(const AssetFile& asset, const DataExport& data);

}  // namespace hitcheck
