#pragma once

#include "tables/table.h"

namespace hitcheck::linting {

/// Columns that pair up as an amount and its running total, such as Exp and CumulativeExp, where
/// the two are swapped or a row does not add up.
void check_running_totals(const Table& table, std::vector<Finding>& findings);

}  // namespace hitcheck::linting
