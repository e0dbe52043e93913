#include "commands/check/check.h"

#include <set>

#include <fmt/core.h>

#include "batch/run_batch.h"
#include "commands/attack_table.h"
#include "commands/check/project_scenarios.h"
#include "core/parallel.h"
#include "lint/config/baseline.h"
#include "lint/linter.h"
#include "load/attacks/project_attacks.h"
#include "report/check/check_report.h"
#include "report/json_report.h"
#include "sight/sim/input.h"
#include "unreal/project/project_files.h"

namespace hitcheck {
namespace {

constexpr Rule map_not_studied{"map-not-studied", Severity::warning};

/// Gathers the reports' findings. Many attacks share a character, and many maps a sublevel.
class GatheredFindings {
 public:
  void add(Finding finding) {
    if (seen_.emplace(finding.file, finding.line, finding.field, finding.rule, finding.message)
            .second)
      list.push_back(std::move(finding));
  }

  /// Nobody wrote this scenario, so a finding's place in it becomes the asset. That it cannot run
  /// is no fault of the game's, unless the asset is damaged.
  void add_of_asset(const Report& report, std::string_view command, const Rule& not_studied) {
    for (Finding finding : report.findings) {
      if (!is_file(root / path_from_utf8(finding.file))) {
        finding.file = report.file;
        finding.field.clear();
      }
      if (report.status == Status::error)
        finding = as_not_studied(std::move(finding), report.file, not_studied);
      if (finding.message.ends_with(sight::empty_level_message)) finding.severity = Severity::note;
      if (finding.hint.find("--") != std::string::npos &&
          finding.hint.find(command) == std::string::npos)
        finding.hint += fmt::format(" The flags are those of hitcheck {}.", command);
      add(std::move(finding));
    }
  }

  fs::path root;
  std::vector<Finding> list;

 private:
  std::set<std::tuple<std::string, int, std::string, std::string, std::string>> seen_;
};

std::size_t count_run(std::span<const Report> reports) {
  return reports.size() -
         static_cast<std::size_t>(std::ranges::count(reports, Status::error, &Report::status));
}

/// Fills in the result's reports, and gives their findings.
std::vector<Finding> run_project(const Loader& loader, const FileRef& folder,
                                 const ProjectScenarios& found, const RunOptions& options,
                                 const batch::OutputFolder& out, CheckResult& result) {
  std::vector<Report> reports;
  const std::vector<Finding> unwritten =
      batch::run_scenarios(loader, found.all, options, &out, reports);
  if (!unwritten.empty()) throw InputError(unwritten.front());
  const auto own = std::span(reports).first(found.own);
  const auto attacks = std::span(reports).subspan(found.own, found.attacks);
  const auto maps = std::span(reports).subspan(found.own + found.attacks);
  RunResult worst_first{{attacks.begin(), attacks.end()}};
  add_attack_table(worst_first);
  std::ranges::move(worst_first.reports, attacks.begin());

  GatheredFindings findings;
  findings.root = folder.root;
  for (const Report& report : own) {
    for (const Finding& finding : report.findings) findings.add(finding);
  }
  for (Report report : attacks) {
    // They are ranked by their misses at that rate, so each leads with those.
    std::ranges::stable_sort(report.findings, std::greater(), [](const Finding& finding) {
      return finding.message.starts_with("at 30 fps");
    });
    findings.add_of_asset(report, "steps", rules::attack_not_studied);
  }
  for (const Report& report : maps) findings.add_of_asset(report, "coverage", map_not_studied);
  for (const Finding& finding : found.findings)
    findings.add_of_asset({.file = folder.shown(), .status = Status::pass, .findings = {finding}},
                          "steps", rules::attack_not_studied);
  result.scenarios = count_run(own);
  result.attacks = count_run(attacks);
  result.maps = count_run(maps);
  result.run = {.reports = std::move(reports), .overview = worst_first.overview};
  return findings.list;
}

/// A repository often has the game, with its hitcheck.json, in a folder further down.
fs::path only_config_below(const FileRef& folder) {
  if (folder_above(folder.path,
                   [](const fs::path& at) { return is_file(at / linting::config_name); }))
    return {};
  std::vector<Finding> skipped;
  std::vector<FileRef> files = project_files(folder, {}, &skipped);
  std::erase_if(files,
                [](const FileRef& file) { return file.path.filename() != linting::config_name; });
  return files.size() == 1 ? files.front().path : fs::path();
}

void check_project(LintOptions lint, const RunOptions& options, CheckResult& result) {
  const auto stage = [&](std::string_view name) {
    if (options.stage_progress) options.stage_progress(name, 0);
  };
  const std::array inputs{
      FileRef::from_argument(lint.paths.empty() ? "." : lint.paths.front(), options.root)};
  const FileRef& folder = inputs.front();
  if (!is_folder(folder.path) && folder.extension() == ".uproject") {
    lint.paths = {folder.path.parent_path()};
    return check_project(lint, options, result);
  }
  if (!is_folder(folder.path))
    throw InputError(rules::bad_argument, folder.place(), "check takes a folder",
                     "For one file, use lint on a table, steps on a montage, coverage on a map, or "
                     "run on a scenario.");
  const Loader loader;
  if (lint.config.empty()) lint.config = only_config_below(folder);
  const linting::Config config = linting::load_config(loader, lint, inputs);
  stage("looking for attacks, maps and scenarios");
  const ProjectScenarios found = find_project_scenarios(loader, folder, config, options);
  const batch::OutputFolder out(options.out);
  const std::vector<Finding> findings = run_project(loader, folder, found, options, out, result);

  stage("checking the tables");
  const linting::ScenarioFindings of_scenarios{folder, findings};
  result.lint =
      linting::check_tables(loader, inputs, config, resolve_jobs(options.jobs), &of_scenarios);
  if (options.root.empty()) result.lint.root_in_repository = path_in_repository(folder.root);
  std::set<std::string_view> files_run;
  for (const Report& report : result.run.reports) files_run.insert(report.file);
  std::erase_if(result.lint.passed_over,
                [&](const PassedOver& other) { return files_run.contains(other.file); });
  if (result.lint.tables.empty() && count_run(result.run.reports) == 0 &&
      count_severity(result.lint.findings, Severity::error) == 0)
    throw InputError(rules::bad_argument, {},
                     "no table, attack, map or scenario that can be checked was found",
                     "Give the folder with the .uproject file, and see that its Content folder is "
                     "there: a repository often leaves that out.");
  result.lint.complete = !has_breakdown(findings) && !has_breakdown(result.lint.findings);
  if (config.baseline && result.lint.complete) {
    const linting::BaselineScope scope{inputs, true};
    if (lint.update_baseline) linting::update_baseline(*config.baseline, scope, result.lint);
    linting::apply_baseline(*config.baseline, scope, result.lint);
  }
  out.finish(to_html(result), to_json(result));
}

}  // namespace

CheckResult check(const CheckOptions& options) {
  CheckResult result;
  LintOptions lint = options.lint;
  lint.encoding = options.run.encoding;
  lint.root = options.run.root;
  if (auto fault = fault_of({}, [&] { check_project(lint, options.run, result); })) {
    result.lint.findings.push_back(std::move(*fault));
    result.lint.complete = false;
  }
  if (options.run.stage_progress) options.run.stage_progress("", 0);
  return result;
}

}  // namespace hitcheck
