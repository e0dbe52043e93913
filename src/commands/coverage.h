#pragma once

#include "batch/discovery.h"
#include "commands/from_flags.h"

namespace hitcheck {

/// The scenario that `coverage` runs on a level. Throws InputError.
batch::Scenario coverage_scenario(const fs::path& level, const FlagOptions& options);

}  // namespace hitcheck
