#include <map>

#include <fmt/core.h>

#include "batch/balance_effect.h"
#include "batch/output_folder.h"
#include "batch/run_diff.h"
#include "batch/saved_run.h"
#include "commands/diff_tables.h"
#include "core/json.h"
#include "core/numbers.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "report/change_list.h"
#include "report/json_report.h"
#include "sight/report/coverage_change.h"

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

struct FloorDiff {
  std::string scenario;
  sight::CoverageChange change;
};

std::vector<FloorDiff> floor_diffs(std::span<const fs::path> folders,
                                   const std::array<RunResult, 2>& runs) {
  const auto cell_of = [](const Report& report) {
    return Json::parse(report.json).value(Json::json_pointer("/results/coverage/cell"), 0.0);
  };
  const auto csv_of = [&](std::size_t side, const Report& report) {
    return read_bytes(
        {folders[side] / path_from_utf8(report.name) / "coverage.csv", folders[side]});
  };
  const auto has_floor = [](const Report& report) {
    return std::ranges::count(report.files, "coverage.csv") > 0;
  };
  // Two versions of a level often have two names.
  const bool is_one_pair = runs[0].reports.size() == 1 && runs[1].reports.size() == 1;
  std::map<std::string_view, const Report*> earlier;
  for (const Report& report : runs[0].reports) {
    if (has_floor(report)) earlier.emplace(report.name, &report);
  }
  std::vector<FloorDiff> found;
  for (const Report& report : runs[1].reports) {
    const auto entry = is_one_pair ? earlier.begin() : earlier.find(report.name);
    if (entry == earlier.end() || !has_floor(report)) continue;
    const Report& twin = *entry->second;
    if (auto change = sight::coverage_change(report.name, {csv_of(0, twin), cell_of(twin)},
                                             {csv_of(1, report), cell_of(report)}))
      found.push_back({report.name, std::move(*change)});
  }
  return found;
}

Answer diff_folders(const DiffOptions& options) {
  const std::vector<fs::path>& paths = options.paths;
  std::array<RunResult, 2> runs;
  std::ranges::transform(paths, runs.begin(), batch::read_saved_run);
  const batch::RunDiff moved = batch::diff_runs(
      runs[0], runs[1], {options.threshold, options.min_change, options.all_changes});
  const std::vector<FloorDiff> floors = floor_diffs(paths, runs);
  ChangeList list =
      run_change_list(moved, fmt::format("{} → {}", to_utf8(paths[0]), to_utf8(paths[1])));
  Json json = run_diff_json(moved);
  std::vector<std::string> pictures;
  const auto draw = [&](const std::string& stem, const std::string& png) {
    const fs::path file = (options.out.empty() ? paths[1] / "_changes" : options.out) /
                          path_from_utf8(batch::folder_name(stem) + ".png");
    write_whole(file, png);
    pictures.push_back(to_utf8(file));
  };
  if (!options.out.empty() && !json.at("balance").empty())
    draw("_balance", batch::balance_picture(moved, list.title));
  json["floors"] = Json::object();
  for (const FloorDiff& floor : floors) {
    json["floors"][floor.scenario] = floor.change.areas;
    if (!floor.change.picture.empty()) draw(floor.scenario, floor.change.picture);
  }
  json["pictures"] = json_array(pictures);
  if (list.changes.empty() && !floors.empty())
    list.summary = "No result moved, but the floor that is seen did.";
  const auto in_words = [&](const batch::NameStyle& style) {
    list.sentences = batch::balance_sentences(moved, style);
    for (const FloorDiff& floor : floors)
      list.sentences.push_back(
          fmt::format("In {}, {}.", style(floor.scenario), floor.change.sentence));
    for (const std::string& picture : pictures)
      list.sentences.push_back(fmt::format("See {}.", style(picture)));
    return list;
  };
  return {std::move(json),
          in_words(quote).text(),
          {},
          in_words(code_span).markdown(),
          !list.changes.empty() || !floors.empty()};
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
  return diff_folders(options);
}

}  // namespace hitcheck
