// Findings for CI systems: SARIF 2.1.0, JUnit XML and GitHub's workflow commands.
#pragma once

#include <span>

#include "hitcheck/report.h"

namespace hitcheck {

/// `complete` is false if something could not run.
std::string to_sarif(std::span<const Finding> findings, bool complete);

std::string to_github(std::span<const Finding> findings);

/// A test case for each table or scenario. It fails on a finding of `fail_on` or worse.
std::string to_junit(const LintResult& result, Severity fail_on);
std::string to_junit(const RunResult& result, Severity fail_on);

}  // namespace hitcheck
