// The findings that a team has accepted for now. They are keyed by rule, table, row and field, so
// they survive moved lines, and a new fault in the same table still shows.
#pragma once

#include "core/files.h"
#include "hitcheck/report.h"

namespace hitcheck::linting {

/// What a run has looked at. Entries for anything else are left alone.
struct BaselineScope {
  std::span<const FileRef> inputs;
  bool with_scenarios = false;
};

/// Lists the result's findings in the file.
void update_baseline(const FileRef& file, BaselineScope scope, const LintResult& result);

/// Removes the listed findings, and adds a note if entries are left over.
void apply_baseline(const FileRef& file, BaselineScope scope, LintResult& result);

}  // namespace hitcheck::linting
