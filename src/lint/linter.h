#pragma once

#include "hitcheck/hitcheck.h"
#include "lint/config/config.h"

namespace hitcheck::linting {

/// Every check on the tables at or below `inputs`, before any baseline. Throws InputError for a
/// fault of the configuration.
LintResult check_tables(const Loader& loader, std::span<const FileRef> inputs, const Config& config,
                        int jobs);

}  // namespace hitcheck::linting
