// What differs between two runs.
#pragma once

#include "batch/result_pointer.h"
#include "core/json.h"
#include "hitcheck/report.h"

namespace hitcheck::batch {

/// A number has moved if it changed by more than both.
struct Thresholds {
  double relative = 0;  ///< As a share of the old value.
  double absolute = 0;
  bool keeps_noise = false;  ///< Results of many fights also count where chance could explain them.
};

struct MovedResult {
  std::string scenario;
  std::string at;  ///< A pointer into `results`, or `status`.
  std::optional<Json> before;
  std::optional<Json> after;
  double ci95 = 0;  ///< Of the difference, for a mean or a median of many fights.
};

struct ScenarioFinding {
  std::string scenario;
  Finding finding;
};

/// What changed in one scenario's numbers, and in its results.
struct ScenarioDiff {
  std::string scenario;
  std::string kind;
  bool is_sampled = false;
  std::vector<MovedResult> edits;  ///< Each is at a path as for `--set`.
};

struct RunDiff {
  std::vector<ScenarioDiff> scenarios;  ///< Those whose reports differ.
  std::vector<std::string> added;
  std::vector<std::string> removed;
  std::vector<MovedResult> moved;
  std::vector<ScenarioFinding> new_findings;
  std::vector<ScenarioFinding> gone_findings;
  std::size_t below_threshold = 0;
  std::size_t within_noise = 0;
};

RunDiff diff_runs(const RunResult& before, const RunResult& after, Thresholds thresholds);

}  // namespace hitcheck::batch
