#include "batch/run_batch.h"

#include <fmt/core.h>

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
  std::optional<OutputFolder> out;
  if (!options.out.empty()) out.emplace(options.out);
  const std::vector<Finding> unwritten =
      run_scenarios(loader, scenarios, options, out ? &*out : nullptr, result.reports);
  if (plan) result.shard = plan->record(loader);
  result.findings.insert(result.findings.end(), unwritten.begin(), unwritten.end());
  if (out && unwritten.empty()) out->finish(result);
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

std::vector<Finding> run_scenarios(const Loader& loader, std::span<const Scenario> scenarios,
                                   const RunOptions& options, const OutputFolder* out,
                                   std::vector<Report>& reports) {
  const int jobs = resolve_jobs(options.jobs);
  std::mutex progress;
  std::size_t done = 0;
  std::map<std::size_t, Finding> unwritten;
  reports.resize(scenarios.size());
  if (options.progress) options.progress(0, scenarios.size());
  // A few scenarios seldom take equally long, so each may use several threads.
  const int count = std::max(static_cast<int>(scenarios.size()), 1);
  const int each = count / 4 <= jobs ? std::max(jobs / count, std::min(jobs, 4)) : 1;
  RunOptions own = options;
  if (scenarios.size() > 1) own.stage_progress = nullptr;
  parallel_for(scenarios.size(), jobs, [&](std::size_t i) {
    Finished finished = run_scenario(loader, scenarios[i], own, each);
    const auto fault = fault_of({}, [&] {
      if (out != nullptr) out->write_report(finished.report, finished.attachments);
    });
    reports[i] = std::move(finished.report);
    if (options.root.empty())
      reports[i].root_in_repository = path_in_repository(scenarios[i].file.root);
    const std::scoped_lock lock(progress);
    if (fault) unwritten[i] = *fault;
    if (options.progress) options.progress(++done, scenarios.size());
  });
  std::vector<Finding> faults;
  faults.reserve(unwritten.size());
  for (const auto& [index, fault] : unwritten) faults.push_back(fault);
  return faults;
}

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
