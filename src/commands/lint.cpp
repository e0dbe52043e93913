#include "core/parallel.h"
#include "hitcheck/hitcheck.h"
#include "lint/config/baseline.h"
#include "lint/linter.h"

namespace hitcheck {

LintResult lint(const LintOptions& options) {
  LintResult result;
  std::vector<Finding> obstacles;
  const auto attempt = [&](const std::function<void()>& work) {
    if (auto fault = fault_of({}, work)) obstacles.push_back(std::move(*fault));
  };
  std::vector<FileRef> inputs;
  ArgumentFinder arguments;
  for (const fs::path& path : options.paths)
    attempt([&] { inputs.push_back(arguments.find(path, options.root)); });
  attempt([&] {
    const Loader loader;
    const linting::Config config = linting::load_config(loader, options, inputs);
    result = linting::check_tables(loader, inputs, config, resolve_jobs(options.jobs));
    if (result.tables.empty() && obstacles.empty() &&
        count_severity(result.findings, Severity::error) == 0) {
      throw InputError(rules::bad_argument, {}, "no table was found",
                       "Point hitcheck at DataTables: their .uasset files, or their CSV or JSON.");
    }
    if (!config.baseline || !obstacles.empty() || has_breakdown(result.findings)) return;
    if (options.update_baseline) linting::update_baseline(*config.baseline, {inputs}, result);
    linting::apply_baseline(*config.baseline, {inputs}, result);
  });
  result.complete = obstacles.empty() && !has_breakdown(result.findings);
  if (options.root.empty() && !inputs.empty())
    result.root_in_repository = path_in_repository(inputs.front().root);

  result.findings.insert(result.findings.end(), obstacles.begin(), obstacles.end());
  return result;
}

}  // namespace hitcheck
