// From the paths on the command line to named scenarios.
#pragma once

#include "core/setting.h"
#include "hitcheck/hitcheck.h"

namespace hitcheck::batch {

struct Scenario {
  std::string name;  ///< Usable as a folder's name, and no other scenario's.
  FileRef file;
  Setting setting;
  std::optional<Finding> fault;  ///< Why it cannot run, if that is already known.
};

/// It has a `kind` or a base, and is no report. A profile's `extends` names a preset instead.
bool looks_like_scenario(Value root);

/// Sorted by name. What concerns no one scenario is added to `findings`.
std::vector<Scenario> find_scenarios(const RunOptions& options, std::vector<Finding>& findings);

}  // namespace hitcheck::batch
