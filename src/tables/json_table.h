// A DataTable as JSON: Unreal's export, which is an array of rows, or a dump from FModel.
#pragma once

#include "tables/table.h"

namespace hitcheck {

/// `key` names the member that holds each row's name; by default `Name`. Throws InputError; its
/// rule is `not_a_table` for JSON of another kind.
Table read_json_table(const SourcePtr& source, std::string_view key);

}  // namespace hitcheck
