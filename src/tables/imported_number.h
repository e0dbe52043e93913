// How Unreal's importer reads a number from text (FNumericProperty::ImportText). It scans a sign
// and digits, and for a float also points and a final f, and converts from the start of the text.
// It reports nothing that it leaves unread.
#pragma once

#include "tables/table.h"

namespace hitcheck {

/// Whether the value is text that the importer scans: a cell of CSV, or a value in brackets.
bool is_scanned(const Table& table, Value value);

/// What such text gives an integer. Nothing if the scan fails, and the field keeps its default.
std::optional<std::int64_t> scanned_integer(std::string_view text);

/// What it gives a float, which is 0 if it starts with no number.
double scanned_float(std::string_view text);

/// Whether the scan takes all of it. In brackets, whatever follows a number that it does not is
/// lost.
bool scans_whole(std::string_view text, bool is_integer);

}  // namespace hitcheck
