// From each table's raw findings to those that are reported.
#pragma once

#include "hitcheck/report.h"
#include "lint/linter.h"
#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// Sorts the findings, drops repeats, and applies the configuration's suppressions and severities.
/// They also apply to what the project's scenarios found, if those were run; that keeps its order.
LintResult collect_result(TableSet& set, const Config& config, const ScenarioFindings* scenarios);

}  // namespace hitcheck::linting
