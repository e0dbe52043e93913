// Unreal's JSON export of a DataTable: an array of objects, each with a `Name`.
#pragma once

#include "tables/table.h"

namespace hitcheck {

/// Throws InputError; its rule is `not_a_table` for JSON of another kind.
Table read_json_table(const SourcePtr& source);

}  // namespace hitcheck
