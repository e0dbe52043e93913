// Every attack of a project in one table.
#pragma once

#include "hitcheck/report.h"

namespace hitcheck {

/// Puts the melee reports in order, the worst first, and writes the result's `overview`.
void add_attack_table(RunResult& result);

}  // namespace hitcheck
