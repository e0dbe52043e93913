// From each table's raw findings to those that are reported.
#pragma once

#include "hitcheck/report.h"
#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// Sorts the findings, drops repeats, and applies the configuration's suppressions and severities.
LintResult collect_result(TableSet& set, const Config& config);

}  // namespace hitcheck::linting
