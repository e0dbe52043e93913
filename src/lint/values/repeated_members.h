#pragma once

#include "tables/table.h"

namespace hitcheck::linting {

/// A field or a map's key that one struct or map has twice, so that one of the values is lost.
void check_repeated_members(const Table& table, std::vector<Finding>& findings);

}  // namespace hitcheck::linting
