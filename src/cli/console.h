// Results go to standard output, and messages about what could not run to standard error.
#pragma once

#include "cli/arguments.h"

namespace hitcheck::cli {

ExitStatus present(CheckResult result, const std::filesystem::path& out,
                   const Presentation& presentation);
ExitStatus present(LintResult result, const Presentation& presentation);
ExitStatus present(const RunResult& result, const std::filesystem::path& out,
                   const Presentation& presentation);

/// Runs a command that may throw InputError.
ExitStatus present(const std::function<Answer()>& command, const Presentation& presentation);

}  // namespace hitcheck::cli
