#pragma once

#include "batch/discovery.h"

namespace hitcheck::batch {

using FindScenarios = std::function<std::vector<Scenario>(std::vector<Finding>&)>;

/// Runs the scenarios that `find` gives, and writes their output. They share `loader`, which `find`
/// may use too. A fault comes back as a finding.
RunResult run_batch(const RunOptions& options, const FindScenarios& find,
                    const Loader& loader = Loader());

}  // namespace hitcheck::batch
