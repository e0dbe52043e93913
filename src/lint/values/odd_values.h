// Mistakes that show with no struct at hand, because one row differs from all the others.
#pragma once

#include "tables/value_survey.h"

namespace hitcheck::linting {

void check_odd_values(const Table& table, const ValueSurvey& survey,
                      std::vector<Finding>& findings);

}  // namespace hitcheck::linting
