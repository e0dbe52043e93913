// Gameplay data of any kind, as rows of typed values.
#pragma once

#include <limits>

#include "unreal/package/property_value.h"
#include "unreal/unread_assets.h"

namespace hitcheck {

struct DataRows {
  StructValue properties;  ///< A table's own, such as `ImportKeyField`.
  /// Of the row struct, of a data asset's class, or of a Blueprint's parent. `None` if it is lost.
  std::string type_path;
  std::string type;  ///< That one's short name, after redirects.
  bool has_blueprint_rows = false;
  bool is_composite = false;
  /// Structs, with Blueprint defaults and authored names. A composite table has its parents' rows.
  std::vector<NamedValue> rows;
  /// Of an object's one row: the members from this index on are inherited whole.
  std::size_t own_members = std::numeric_limits<std::size_t>::max();
  UnreadAssets unread;  ///< The types and parents that it needs and lacks.
};

}  // namespace hitcheck
