// From each table's raw findings to those that are reported.
#pragma once

#include "hitcheck/report.h"
#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// Sorts the findings, drops repeats, and applies the configuration's suppressions and severities.
/// `others` belong to no table.
LintResult collect_result(TableSet& set, std::vector<Finding> others, const Config& config);

}  // namespace hitcheck::linting
