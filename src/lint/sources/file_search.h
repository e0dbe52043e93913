// Which files a lint run reads.
#pragma once

#include "lint/sources/linted_table.h"

namespace hitcheck::linting {

/// Those at or below `inputs` that may hold gameplay data, sorted by path. The others of their
/// projects, and those below the configuration, are added as needed. So a file gets the same
/// findings whether it is linted alone or with all the rest. A hitcheck.json further down is among
/// them, to be warned of. What could not be searched is added to `findings`.
std::vector<LintedTable> find_candidates(const Loader& loader, std::span<const FileRef> inputs,
                                         const Config& config, std::vector<Finding>& findings);

/// Whether the file's name is that of a table, and not of a copy that a tool left beside one.
bool may_be_table(const FileRef& file);

}  // namespace hitcheck::linting
