// A DataTable or a CurveTable as CSV, from Unreal or from a spreadsheet. Every scalar is kept as
// text.
#pragma once

#include "tables/table.h"

namespace hitcheck {

/// `key` names the column of row names; by default it is the first. Throws InputError; its rule is
/// `not_a_table` for a string table or CSV of another kind.
Table read_csv_table(const SourcePtr& source, std::string_view key);

}  // namespace hitcheck
