// A table's rows as plain JSON, the same whichever format they came from.
#pragma once

#include "core/json.h"
#include "tables/table.h"
#include "unreal/headers/schema.h"

namespace hitcheck {

/// An object of rows by name. Types come from `row_struct` if there is one, and otherwise from how
/// most of a column is written. Localised text gives its source string.
Json typed_rows(const Table& table, const Schema* schema, const StructType* row_struct);

/// One value, typed by its spelling alone.
Json typed_value(const Field& field);

}  // namespace hitcheck
