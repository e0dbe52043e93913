// All that can be run in a project's folder.
#pragma once

#include "batch/discovery.h"
#include "lint/config/config.h"

namespace hitcheck {

struct ProjectScenarios {
  std::vector<batch::Scenario> all;  ///< The team's own, then the attacks, then the maps.
  std::size_t own = 0;
  std::size_t attacks = 0;
  std::vector<Finding> findings;
};

/// What the configuration excludes is left out. Throws InputError for a fault of that.
ProjectScenarios find_project_scenarios(const Loader& loader, const FileRef& folder,
                                        const linting::Config& config, const RunOptions& options);

}  // namespace hitcheck
