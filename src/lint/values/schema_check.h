// A table's values against the C++ struct of its rows.
#pragma once

#include "tables/table.h"
#include "unreal/headers/schema.h"

namespace hitcheck::linting {

void check_against_struct(const Table& table, const Schema& schema, const StructType& row_struct,
                          std::vector<Finding>& findings);

}  // namespace hitcheck::linting
