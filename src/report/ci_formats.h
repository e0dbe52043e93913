// Findings for CI systems: JUnit XML and GitHub's workflow commands.
#pragma once

#include <span>

#include "hitcheck/report.h"

namespace hitcheck {

/// The findings with their paths from the repository's top, which is where CI systems look for
/// them.
std::vector<Finding> from_repository_root(std::vector<Finding> findings,
                                          const std::string& root_in_repository);

/// The worst come first.
std::string to_github(std::span<const Finding> findings);

/// A test case for each table or scenario. It fails on a finding of `fail_on` or worse.
std::string to_junit(const LintResult& result, Severity fail_on,
                     std::string_view suite = "hitcheck.lint");
std::string to_junit(const RunResult& result, Severity fail_on);

}  // namespace hitcheck
