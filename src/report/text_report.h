// Results for a terminal. Users' text passes through `printable`, so it cannot steer one.
#pragma once

#include <span>
#include <string>

#include "hitcheck/report.h"

namespace hitcheck {

enum class Colouring { plain, ansi };

/// `file:line:column`, as far as they are known.
std::string location_text(const Finding& finding);

/// `row "SparkShot", field Damage`, as far as they are known.
std::string subject_text(const Finding& finding);

/// For formats that have one text for all of a finding.
std::string whole_message(const Finding& finding);
/// Each with its source line, a caret and the fix.
std::string to_text(std::span<const Finding> findings, Colouring colouring);

/// The status, name and headline.
std::string status_text(const Report& report, Colouring colouring);

/// The files that were passed over, and what was taken for what.
std::string assumptions_text(const LintResult& result);
/// `others` are what was checked beside the tables, such as `2 maps`.
std::string totals_text(const LintResult& result, std::span<const std::string> others = {});
std::string totals_text(const RunResult& result);

}  // namespace hitcheck
