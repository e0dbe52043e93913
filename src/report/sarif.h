// Findings as SARIF 2.1.0, with every member that GitHub's code scanning requires.
#pragma once

#include <span>
#include <string>

#include "hitcheck/finding.h"

namespace hitcheck {

/// `complete` is false if something could not run. Past GitHub's limit of results, the worst are
/// kept.
std::string to_sarif(std::span<const Finding> findings, bool complete);

}  // namespace hitcheck
