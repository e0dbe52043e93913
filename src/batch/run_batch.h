#pragma once

#include "batch/discovery.h"
#include "batch/output_folder.h"

namespace hitcheck::batch {

using FindScenarios = std::function<std::vector<Scenario>(std::vector<Finding>&)>;

/// Runs the scenarios that `find` gives, and writes their output. They share `loader`, which `find`
/// may use too. A fault comes back as a finding.
RunResult run_batch(const RunOptions& options, const FindScenarios& find,
                    const Loader& loader = Loader());

/// Only runs them, and writes their reports if there is a folder. Gives the faults in writing.
std::vector<Finding> run_scenarios(const Loader& loader, std::span<const Scenario> scenarios,
                                   const RunOptions& options, const OutputFolder* out,
                                   std::vector<Report>& reports);

}  // namespace hitcheck::batch
