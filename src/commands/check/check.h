// `hitcheck check`: all that applies to a project, as one result.
#pragma once

#include "hitcheck/hitcheck.h"
#include "report/check/check_result.h"

namespace hitcheck {

struct CheckOptions {
  LintOptions lint;  ///< With one folder, or none for the current one.
  RunOptions run;    ///< Its root, jobs and encoding are also those of `lint`.
};

/// A fault comes back as a finding.
CheckResult check(const CheckOptions& options);

}  // namespace hitcheck
