// Differences between an asset and its text that nobody made: the importer stored something other
// than what was typed.
#pragma once

#include "lint/sources/linted_table.h"
#include "tables/table_diff.h"

namespace hitcheck::linting {

/// A row and one of its columns, in any spelling.
using Cell = std::pair<std::string, std::string>;

/// `field` may lead into the column, as `Drops[0].Item` does.
Cell cell_of(std::string_view row, std::string_view field);

/// Takes them out of `changes`, which lead from the asset to `text`. Where the text has no finding
/// for one, since no header gives the type, it gets one.
std::vector<CellChange> take_misreads(std::vector<CellChange>& changes, LintedTable& text);

}  // namespace hitcheck::linting
