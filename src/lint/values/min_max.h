// Fields that pair up by name, such as DamageMin and DamageMax, in the wrong order.
#pragma once

#include "tables/table.h"

namespace hitcheck::linting {

void check_min_max(const Table& table, std::vector<Finding>& findings);

}  // namespace hitcheck::linting
