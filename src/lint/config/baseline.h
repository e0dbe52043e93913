// The findings that a team has accepted for now. They are keyed by rule, table, row and field, so
// they survive moved lines, and a new fault in the same table still shows.
#pragma once

#include "core/files.h"
#include "hitcheck/report.h"

namespace hitcheck::linting {

/// Lists the result's findings in the file. Entries for tables that were not linted stay.
void update_baseline(const FileRef& file, std::span<const FileRef> inputs,
                     const LintResult& result);

/// Removes the listed findings, and adds a note if entries for the linted tables are left over.
void apply_baseline(const FileRef& file, std::span<const FileRef> inputs, LintResult& result);

}  // namespace hitcheck::linting
