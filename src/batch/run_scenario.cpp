#include "batch/run_scenario.h"

#include "batch/expectation.h"
#include "batch/figures.h"
#include "batch/kinds.h"
#include "core/json.h"
#include "load/scenario_keys.h"
#include "report/json_report.h"

namespace hitcheck::batch {
namespace {

void run_checked(const Loader& loader, const Setting& setting, const RunOptions& options, int jobs,
                 Finished& finished) {
  Report& report = finished.report;
  check_version(setting, scenario_version);
  const auto& key = keys<ScenarioKeys>();
  const ScenarioKind& kind = key.kind.at(setting).choice(scenario_kinds(), "kind");
  report.kind = kind.name;
  kind.keys().check(setting);
  report.description = key.description.value_or(setting);
  std::vector<Expectation> expectations;
  for (const Setting& item : key.expect.value_or(setting)) expectations.emplace_back(item);

  const auto own_seed = static_cast<std::uint64_t>(key.seed.of(setting));
  RunContext context{loader,
                     report.name,
                     Profile::named_by(loader, setting),
                     options.seed.value_or(own_seed),
                     options.images && !options.out.empty(),
                     jobs,
                     !options.out.empty(),
                     options.stage_progress};
  context.profile.encoding = options.encoding;
  AnalysisOutput output = kind.run(setting, context);

  tidy_numbers(output.results);
  Json records = Json::array();
  for (const Expectation& expectation : expectations) {
    Checked checked = expectation.check(output.results);
    records.push_back(std::move(checked.record));
    if (checked.failure) report.findings.push_back(std::move(*checked.failure));
  }
  report.status = report.findings.empty() ? Status::pass : Status::fail;
  report.headline = std::move(output.headline);
  report.figures = figures_of(kind, output.results);
  report.details = std::move(output.details);
  report.detailed_rule = output.detailed_rule;
  std::ranges::move(output.findings, std::back_inserter(report.findings));
  for (const Attachment& picture : output.pictures) report.images.push_back(picture.file_name);
  for (const Attachment& file : output.files) report.files.push_back(file.file_name);
  finished.attachments = std::move(output.pictures);
  std::ranges::move(output.files, std::back_inserter(finished.attachments));
  report.json = pretty(to_json(report, std::move(output.results), std::move(records)));
}

}  // namespace

Finished run_scenario(const Loader& loader, const Scenario& scenario, const RunOptions& options,
                      int jobs) {
  Finished finished{{.name = scenario.name, .file = scenario.file.shown()}};
  std::optional<Finding> fault = scenario.fault;
  if (!fault)
    fault = fault_of(scenario.file.place(),
                     [&] { run_checked(loader, scenario.setting, options, jobs, finished); });
  if (!fault) return finished;
  Report report{.name = scenario.name,
                .kind = finished.report.kind,
                .file = finished.report.file,
                .findings = {*fault}};
  report.json = pretty(to_json(report, Json::object(), Json::array()));
  return {std::move(report)};
}

}  // namespace hitcheck::batch
