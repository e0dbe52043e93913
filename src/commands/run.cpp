#include "batch/output_folder.h"
#include "batch/override.h"
#include "batch/run_scenario.h"
#include "core/parallel.h"

namespace hitcheck {
namespace {

void run_all(const RunOptions& options, RunResult& result) {
  check_code_page(options.encoding, {});
  for (const std::string& assignment : options.overrides) batch::read_override(assignment, {});
  const std::vector<batch::Scenario> scenarios = batch::find_scenarios(options, result.findings);
  if (scenarios.empty()) {
    if (count_severity(result.findings, Severity::error) > 0) return;
    throw InputError(rules::bad_argument, {}, "no scenario was found",
                     R"(A scenario is a .json file with a "kind".)");
  }
  const int jobs = resolve_jobs(options.jobs);
  std::vector<std::optional<Finding>> unwritten(scenarios.size());
  result.reports.resize(scenarios.size());
  parallel_for(scenarios.size(), jobs, [&](std::size_t i) {
    batch::Finished finished =
        batch::run_scenario(scenarios[i], options, scenarios.size() == 1 ? jobs : 1);
    if (!options.out.empty())
      unwritten[i] = fault_of(
          {}, [&] { batch::write_report(options.out, finished.report, finished.pictures); });
    result.reports[i] = std::move(finished.report);
  });
  for (const auto& fault : unwritten) {
    if (fault) result.findings.push_back(*fault);
  }
  if (!options.out.empty()) batch::write_summary(options.out, result);
}

}  // namespace

RunResult run(const RunOptions& options) {
  RunResult result;
  if (auto fault = fault_of({}, [&] { run_all(options, result); }))
    result.findings.push_back(std::move(*fault));
  return result;
}

}  // namespace hitcheck
