#pragma once

#include "batch/discovery.h"

namespace hitcheck::batch {

/// Runs the scenarios that `find` gives, and writes their reports. It never throws InputError.
RunResult run_batch(const RunOptions& options,
                    const std::function<std::vector<Scenario>(std::vector<Finding>&)>& find);

}  // namespace hitcheck::batch
