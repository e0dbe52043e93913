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

/// The same from a folder's files that are already listed.
std::vector<Scenario> scenarios_among(const FileRef& folder, std::span<const FileRef> files,
                                      const RunOptions& options, std::vector<Finding>& findings);

/// Assets in two folders may share a name, and each scenario needs a folder of its own. The first
/// keeps its name.
void give_own_names(std::span<Scenario> scenarios);

}  // namespace hitcheck::batch
