#include "batch/run_batch.h"

#include "batch/output_folder.h"
#include "batch/override.h"
#include "batch/run_scenario.h"
#include "core/parallel.h"

namespace hitcheck::batch {
namespace {

void run_all(std::span<const Scenario> scenarios, const RunOptions& options, RunResult& result) {
  if (scenarios.empty()) {
    if (count_severity(result.findings, Severity::error) > 0) return;
    throw InputError(rules::bad_argument, {}, "no scenario was found",
                     R"(A scenario is a .json file with a "kind".)");
  }
  const int jobs = resolve_jobs(options.jobs);
  std::vector<std::optional<Finding>> unwritten(scenarios.size());
  result.reports.resize(scenarios.size());
  parallel_for(scenarios.size(), jobs, [&](std::size_t i) {
    Finished finished =
        run_scenario(scenarios[i], options, std::max(jobs / static_cast<int>(scenarios.size()), 1));
    if (!options.out.empty())
      unwritten[i] =
          fault_of({}, [&] { write_report(options.out, finished.report, finished.attachments); });
    result.reports[i] = std::move(finished.report);
  });
  for (const auto& fault : unwritten) {
    if (fault) result.findings.push_back(*fault);
  }
  if (!options.out.empty()) write_summary(options.out, result);
}

}  // namespace

RunResult run_batch(const RunOptions& options,
                    const std::function<std::vector<Scenario>(std::vector<Finding>&)>& find) {
  RunResult result;
  auto fault = fault_of({}, [&] {
    check_code_page(options.encoding, {});
    for (const std::string& assignment : options.overrides) read_override(assignment, {});
    run_all(find(result.findings), options, result);
  });
  if (fault) result.findings.push_back(std::move(*fault));
  return result;
}

}  // namespace hitcheck::batch
