#pragma once
// Numbers that look like a slip of the finger, such as a zero too many.

#include <vector>

#include "lint/sense/sheet.h"
#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// One amount that lies further from the rest of its column than they lie apart, and at least eight
/// times off.
void check_outliers(const SheetColumn& column, TableSet& set);

/// A key that is four times off from both of its neighbours, in a curve that otherwise only rises
/// or only falls.
void check_curve_outliers(const Table& curves, std::vector<Finding>& findings);

}  // namespace hitcheck::linting
