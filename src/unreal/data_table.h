// UDataTable and UCompositeDataTable: the export's properties, then a count of rows, each a name
// and tagged properties.
#pragma once

#include <string>
#include <vector>

#include "unreal/package/asset_file.h"
#include "unreal/package/property_value.h"
#include "unreal/unread_assets.h"

namespace hitcheck {

struct DataTableAsset {
  StructValue properties;  ///< The table's own, such as `ImportKeyField`.
  std::string row_struct;
  bool has_blueprint_rows = false;
  bool is_composite = false;
  /// Structs, with Blueprint defaults and authored names. A composite table has its parents' rows.
  std::vector<NamedValue> rows;
  UnreadAssets unread;  ///< The types and parents that it needs and lacks.
};

/// Null unless the package's asset is a DataTable, of the engine's class or a subclass.
const PackageObject* find_data_table(const Package& package);

/// `object` is what `find_data_table` gave. Throws InputError if the asset is cooked or damaged.
DataTableAsset read_data_table(const AssetFile& asset, const PackageObject& object);

}  // namespace hitcheck
