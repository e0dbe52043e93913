#pragma once

#include <vector>

#include "tables/table.h"
#include "unreal/headers/schema.h"

namespace hitcheck::linting {

/// A number against the ClampMin and ClampMax of its property.
void check_clamp(const Field& field, double number, const Property& property,
                 std::vector<Finding>& findings);

}  // namespace hitcheck::linting
