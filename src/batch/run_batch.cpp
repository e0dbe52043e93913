#include "batch/run_batch.h"

#include <fmt/core.h>

#include "batch/output_folder.h"
#include "batch/override.h"
#include "batch/run_scenario.h"
#include "core/load_cache.h"
#include "core/parallel.h"
#include "core/version.h"

namespace hitcheck::batch {
namespace {

/// Equal for the shards of one batch: FNV-1a over its scenarios and the options that change
/// results.
std::string fingerprint_of(std::span<const Scenario> scenarios, const RunOptions& options) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  const auto add = [&](const std::string& text) {
    for (const char c : text + '\n') hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3U;
  };
  add(fmt::format("{} {} {} {}", program_version(),
                  options.seed ? std::to_string(*options.seed) : "", options.images,
                  options.encoding));
  for (const Scenario& scenario : scenarios) {
    add(scenario.name);
    if (!scenario.fault)
      std::ignore = fault_of({}, [&] { add(scenario.setting.to_json().one_line()); });
  }
  return fmt::format("{:016x}", hash);
}

/// Neighbours by name cost about the same, so dealing them out in turn evens the shards.
std::vector<Scenario> share_of(std::vector<Scenario> all, Shard shard) {
  std::vector<Scenario> own;
  for (auto i = static_cast<std::size_t>(shard.index - 1); i < all.size();
       i += static_cast<std::size_t>(shard.count))
    own.push_back(std::move(all[i]));
  return own;
}

void run_all(std::span<const Scenario> scenarios, const RunOptions& options, RunResult& result) {
  const int jobs = resolve_jobs(options.jobs);
  const bool writes = !options.out.empty();
  if (writes) begin_output(options.out);
  LoadCache cache;
  std::mutex progress;
  std::size_t done = 0;
  std::vector<std::optional<Finding>> unwritten(scenarios.size());
  result.reports.resize(scenarios.size());
  if (options.progress) options.progress(0, scenarios.size());
  // A few scenarios seldom take equally long, so each may use all the threads.
  const int each =
      std::ssize(scenarios) <= std::int64_t{4} * jobs
          ? std::max(jobs / std::max(static_cast<int>(scenarios.size()), 1), std::min(jobs, 4))
          : 1;
  parallel_for(scenarios.size(), jobs, [&](std::size_t i) {
    const LoadCache::Use use(cache);
    Finished finished = run_scenario(scenarios[i], options, each);
    if (writes)
      unwritten[i] =
          fault_of({}, [&] { write_report(options.out, finished.report, finished.attachments); });
    result.reports[i] = std::move(finished.report);
    const std::scoped_lock lock(progress);
    if (options.progress) options.progress(++done, scenarios.size());
  });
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

RunResult run_batch(const RunOptions& options,
                    const std::function<std::vector<Scenario>(std::vector<Finding>&)>& find) {
  RunResult result;
  auto fault = fault_of({}, [&] {
    check_options(options);
    std::vector<Scenario> scenarios = find(result.findings);
    if (scenarios.empty() && count_severity(result.findings, Severity::error) > 0) return;
    if (scenarios.empty())
      throw InputError(rules::bad_argument, {}, "no scenario was found",
                       R"(A scenario is a .json file with a "kind".)");
    if (options.shard) {
      result.shard = options.shard;
      result.batch = fingerprint_of(scenarios, options);
      scenarios = share_of(std::move(scenarios), *options.shard);
    }
    run_all(scenarios, options, result);
  });
  if (fault) result.findings.push_back(std::move(*fault));
  return result;
}

}  // namespace hitcheck::batch
