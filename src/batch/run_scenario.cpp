#include "batch/run_scenario.h"

#include "batch/expectation.h"
#include "batch/figures.h"
#include "batch/kinds.h"
#include "batch/studies/sensitivity.h"
#include "batch/studies/solve.h"
#include "core/json.h"
#include "core/text.h"
#include "load/scenario_keys.h"
#include "report/json_report.h"

namespace hitcheck::batch {
namespace {

/// With the scenario's `solve` and `sensitivity`.
AnalysisOutput answer(const ScenarioKind& kind, const Setting& written, RunContext& context) {
  const auto& key = keys<ScenarioKeys>();
  std::optional<Solved> solved;
  if (const auto question = key.solve.find(written)) {
    solved = solve({kind, written, context}, *question);
    const std::string encoding = context.profile.encoding;
    context.profile = Profile::named_by(context.loader, solved->scenario);
    context.profile.encoding = encoding;
  }
  const Setting& scenario = solved ? solved->scenario : written;
  AnalysisOutput output = kind.run(scenario, context);
  Json numbers = Json::object();
  for (const Knob& knob : output.knobs) {
    if (knob.counts()) add_member(numbers, join(knob.path, "/"), knob.value);
  }
  if (!output.knobs.empty()) add_member(output.results, "numbers", std::move(numbers));
  if (const auto question = key.sensitivity.find(scenario);
      question && (question->kind() != ValueKind::boolean || question->boolean()))
    add_sensitivity({kind, scenario, context}, *question, output);
  if (!solved) return output;
  add_member(output.results, "solved", std::move(solved->record));
  output.headline = solved->sentence +
                    (output.results["solved"]["value"].is_null() ? " As written: " : " With it: ") +
                    output.headline;
  output.findings.insert(output.findings.begin(), solved->findings.begin(), solved->findings.end());
  output.pictures.insert(output.pictures.begin(), solved->pictures.begin(), solved->pictures.end());
  return output;
}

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
  AnalysisOutput output = answer(kind, setting, context);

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
