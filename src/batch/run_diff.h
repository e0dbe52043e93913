// What differs between two runs.
#pragma once

#include "core/json.h"
#include "hitcheck/report.h"

namespace hitcheck::batch {

/// A number has moved if it changed by more than both.
struct Thresholds {
  double relative = 0;  ///< As a share of the old value.
  double absolute = 0;
};

struct MovedResult {
  std::string scenario;
  std::string at;  ///< A pointer into `results`, or `status`.
  std::optional<Json> before;
  std::optional<Json> after;
};

struct ScenarioFinding {
  std::string scenario;
  Finding finding;
};

struct RunDiff {
  std::vector<std::string> added;
  std::vector<std::string> removed;
  std::vector<MovedResult> moved;
  std::vector<ScenarioFinding> new_findings;
  std::vector<ScenarioFinding> gone_findings;
  std::size_t below_threshold = 0;
};

RunDiff diff_runs(const RunResult& before, const RunResult& after, Thresholds thresholds);

}  // namespace hitcheck::batch
