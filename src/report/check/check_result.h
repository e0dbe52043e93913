// What `check` found in a project, and the order in which a reader should see it.
#pragma once

#include <span>

#include "hitcheck/report.h"

namespace hitcheck {

struct CheckResult {
  /// Its findings are those of the whole check, after the configuration and the baseline.
  LintResult lint;
  RunResult run;  ///< The attacks, maps and scenarios.
  // How many of each could be run.
  std::size_t attacks = 0;
  std::size_t maps = 0;
  std::size_t scenarios = 0;
};

/// A finding that stands for others of its rule.
struct Item {
  Finding finding;
  std::vector<Finding> alike;
  bool rests_on_guess = false;  ///< Something about its file had to be assumed, or was not read.
};

struct Triage {
  std::vector<Item> fix_first;
  std::vector<Item> rest;  ///< Lesser faults, and notes.
  std::vector<Item> not_read;
  std::vector<Item> assumed;
};

/// Every finding is in it. An error that kept a file from being read is in two of its lists.
Triage triage(std::span<const Finding> findings);

}  // namespace hitcheck
