// The commands whose flags stand for keys of a scenario.
#pragma once

#include "cli/options.h"

namespace hitcheck::cli {

void add_steps(CLI::App& app, Request& request, FlagOptions& options);
void add_coverage(CLI::App& app, Request& request, FlagOptions& options);

}  // namespace hitcheck::cli
