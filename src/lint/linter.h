#pragma once

#include "hitcheck/hitcheck.h"
#include "lint/config/config.h"
#include "lint/sources/linted_table.h"

namespace hitcheck::linting {

/// What all the attacks, maps and scenarios in a folder gave.
struct ScenarioFindings {
  FileRef folder;
  std::span<const Finding> list;
};

/// Every check on the tables at or below `inputs`, before any baseline. Throws InputError for a
/// fault of the configuration.
LintResult check_tables(const Loader& loader, std::span<const FileRef> inputs, const Config& config,
                        int jobs, const ScenarioFindings* scenarios = nullptr);

/// Where the importer would store something other than the text says, as warnings.
std::vector<Finding> import_findings(const LintedTable& entry);

}  // namespace hitcheck::linting
