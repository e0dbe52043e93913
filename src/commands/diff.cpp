#include <fmt/core.h>

#include "batch/balance_effect.h"
#include "batch/run_diff.h"
#include "batch/saved_run.h"
#include "commands/diff_tables.h"
#include "core/json.h"
#include "core/numbers.h"
#include "core/version.h"
#include "core/wording.h"
#include "report/change_list.h"
#include "report/json_report.h"

namespace hitcheck {
namespace {

Json run_diff_json(const batch::RunDiff& diff) {
  const auto findings_json = [](std::span<const batch::ScenarioFinding> findings) {
    return json_array(findings, [](const batch::ScenarioFinding& found) {
      Json json = to_json(found.finding);
      add_member(json, "scenario", found.scenario);
      return json;
    });
  };
  Json edits = Json::array();
  for (const batch::ScenarioDiff& scenario : diff.scenarios) {
    for (const batch::MovedResult& edit : scenario.edits)
      edits.push_back(Json::object({{"scenario", edit.scenario},
                                    {"set", edit.at},
                                    {"old", edit.before},
                                    {"new", edit.after}}));
  }
  return Json::object({{"version", format_version},
                       {"kind", "run"},
                       {"added_scenarios", json_array(diff.added)},
                       {"removed_scenarios", json_array(diff.removed)},
                       {"changes", json_array(diff.moved,
                                              [](const batch::MovedResult& moved) {
                                                return Json::object({{"scenario", moved.scenario},
                                                                     {"at", moved.at},
                                                                     {"old", moved.before},
                                                                     {"new", moved.after},
                                                                     {"ci95", moved.ci95}});
                                              })},
                       {"below_threshold", diff.below_threshold},
                       {"within_noise", diff.within_noise},
                       {"edits", std::move(edits)},
                       {"balance", json_array(batch::balance_sentences(diff, quote))},
                       {"new_findings", findings_json(diff.new_findings)},
                       {"gone_findings", findings_json(diff.gone_findings)}});
}

ChangeList run_change_list(const batch::RunDiff& diff, std::string title) {
  const auto shown = [](const std::optional<Json>& value) -> std::optional<std::string> {
    if (!value) return std::nullopt;
    return value->is_number() ? fmt::format("{:.7g}", value->get<double>()) : one_line(*value);
  };
  ChangeList list{std::move(title), {"Scenario", "Result or rule"}};
  for (const std::string& name : diff.removed)
    list.changes.push_back({name, "", "the whole scenario", std::nullopt});
  for (const std::string& name : diff.added)
    list.changes.push_back({name, "", std::nullopt, "the whole scenario"});
  for (const auto& [scenario, finding] : diff.new_findings)
    list.changes.push_back({scenario, finding.rule, std::nullopt, finding.message});
  for (const auto& [scenario, finding] : diff.gone_findings)
    list.changes.push_back({scenario, finding.rule, finding.message, std::nullopt});
  for (const auto& [scenario, at, before, after, ci95] : diff.moved)
    list.changes.push_back({scenario, at, shown(before), shown(after)});
  list.summary =
      list.changes.empty()
          ? "No differences."
          : fmt::format("{} moved; {} new and {} gone; {} added and {} removed.",
                        counted(diff.moved.size(), "result"),
                        counted(diff.new_findings.size(), "finding"), diff.gone_findings.size(),
                        counted(diff.added.size(), "scenario"), diff.removed.size());
  if (diff.below_threshold > 0)
    list.summary += fmt::format(" {} moved by less than the threshold.",
                                counted(diff.below_threshold, "number"));
  if (diff.within_noise > 0) {
    if (list.changes.empty())
      list.summary.replace(0, list.summary.find('.'), "No significant differences");
    list.summary +=
        fmt::format(" {} moved by no more than chance explains; --all-changes lists them.",
                    counted(diff.within_noise, "number"));
  }
  return list;
}

}  // namespace

Answer diff(const DiffOptions& options) {
  if (options.for_git) return diff_for_git(options);
  const std::vector<fs::path>& paths = options.paths;
  if (paths.size() != 2)
    throw InputError(rules::bad_argument, {}, "diff compares two things",
                     "Give the old one, then the new one.");
  if (!is_folder(paths[0]) && !is_folder(paths[1])) return diff_table_files(options);
  if (is_file(paths[0]) || is_file(paths[1]))
    throw InputError(rules::bad_argument, {}, "a file cannot be compared with a folder",
                     "Give two tables, or two output folders.");
  const RunResult before = batch::read_saved_run(paths[0]);
  const batch::RunDiff moved =
      batch::diff_runs(before, batch::read_saved_run(paths[1]),
                       {options.threshold, options.min_change, options.all_changes});
  ChangeList list =
      run_change_list(moved, fmt::format("{} → {}", to_utf8(paths[0]), to_utf8(paths[1])));
  if (!options.picture.empty())
    write_whole(options.picture, batch::balance_picture(moved, list.title));
  list.sentences = batch::balance_sentences(moved, code_span);
  const std::string markdown = list.markdown();
  list.sentences = batch::balance_sentences(moved, quote);
  return {run_diff_json(moved), list.text(), {}, markdown, !list.changes.empty()};
}

}  // namespace hitcheck
