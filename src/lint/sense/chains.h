#pragma once

#include "lint/sense/sheet.h"
#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// A column whose cells name other rows of the same sheet: links that dangle, and loops.
void check_chain(const Sheet& sheet, const SheetColumn& column, TableSet& set);

}  // namespace hitcheck::linting
