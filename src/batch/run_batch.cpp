#include "batch/run_batch.h"

#include <fmt/core.h>

#include "batch/output_folder.h"
#include "batch/override.h"
#include "batch/run_scenario.h"
#include "batch/shard_plan.h"
#include "core/parallel.h"

namespace hitcheck::batch {
namespace {

void run_all(const Loader& loader, std::vector<Scenario> scenarios, const RunOptions& options,
             RunResult& result) {
  std::optional<ShardPlan> plan;
  if (options.shard) plan.emplace(*options.shard, options, scenarios);
  const int jobs = resolve_jobs(options.jobs);
  const bool writes = !options.out.empty();
  if (writes) begin_output(options.out);
  std::mutex progress;
  std::size_t done = 0;
  std::vector<std::optional<Finding>> unwritten(scenarios.size());
  result.reports.resize(scenarios.size());
  if (options.progress) options.progress(0, scenarios.size());
  // A few scenarios seldom take equally long, so each may use several threads.
  const int count = std::max(static_cast<int>(scenarios.size()), 1);
  const int each = count / 4 <= jobs ? std::max(jobs / count, std::min(jobs, 4)) : 1;
  RunOptions own = options;
  if (scenarios.size() > 1) own.stage_progress = nullptr;
  parallel_for(scenarios.size(), jobs, [&](std::size_t i) {
    Finished finished = run_scenario(loader, scenarios[i], own, each);
    if (writes)
      unwritten[i] =
          fault_of({}, [&] { write_report(options.out, finished.report, finished.attachments); });
    result.reports[i] = std::move(finished.report);
    if (options.root.empty())
      result.reports[i].root_in_repository = path_in_repository(scenarios[i].file.root);
    const std::scoped_lock lock(progress);
    if (options.progress) options.progress(++done, scenarios.size());
  });
  if (plan) result.shard = plan->record(loader);
  const std::size_t known = result.findings.size();
  for (const auto& fault : unwritten) {
    if (fault) result.findings.push_back(*fault);
  }
  if (writes && result.findings.size() == known) finish_output(options.out, result);
}

void check_options(const RunOptions& options) {
  check_code_page(options.encoding, {});
  for (const std::string& assignment : options.overrides) read_override(assignment, {});
  if (const auto shard = options.shard; shard && (shard->index < 1 || shard->index > shard->count))
    throw InputError(rules::bad_argument, {},
                     fmt::format("there is no shard {} of {}", shard->index, shard->count),
                     "Shards count from 1.");
}

}  // namespace

RunResult run_batch(const RunOptions& options, const FindScenarios& find, const Loader& loader) {
  RunResult result;
  auto fault = fault_of({}, [&] {
    check_options(options);
    std::vector<Scenario> scenarios = find(result.findings);
    if (scenarios.empty() && count_severity(result.findings, Severity::error) > 0) return;
    if (scenarios.empty())
      throw InputError(rules::bad_argument, {}, "no scenario was found",
                       R"(A scenario is a .json file with a "kind".)");
    run_all(loader, std::move(scenarios), options, result);
  });
  if (fault) result.findings.push_back(std::move(*fault));
  return result;
}

}  // namespace hitcheck::batch
