// Mistakes that show with no struct at hand, because one row differs from all the others.
#pragma once

#include "tables/table.h"

namespace hitcheck::linting {

void check_odd_values(const Table& table, std::vector<Finding>& findings);

}  // namespace hitcheck::linting
