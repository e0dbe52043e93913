#include "lint/linter.h"

#include <algorithm>
#include <deque>
#include <functional>
#include <span>
#include <vector>

#include <fmt/format.h>

#include "core/parallel.h"
#include "lint/game/game_checks.h"
#include "lint/references/asset_paths.h"
#include "lint/references/reference_checks.h"
#include "lint/result.h"
#include "lint/sense/outliers.h"
#include "lint/sense/sense_checks.h"
#include "lint/sources/weighing.h"
#include "lint/team/team_checks.h"
#include "lint/values/code_check.h"
#include "lint/values/import_check.h"
#include "lint/values/min_max.h"
#include "lint/values/odd_values.h"
#include "lint/values/repeated_members.h"
#include "lint/values/running_totals.h"

namespace hitcheck::linting {
namespace {

/// Each value by itself: its type, its spelling, and members that are repeated.
void check_values(const LintedTable& entry, const DeclaredTags& tags,
                  std::vector<Finding>& findings) {
  const Table& table = *entry.table;
  if (entry.is_asset()) return check_against_code(entry, findings);
  if (table.kind == DataKind::curve_table) return check_curve_import(table, findings);
  if (entry.row_struct.type != nullptr) {
    const bool is_regular = check_import(entry, tags, findings);
    for (Finding& finding : entry.row_struct.is_guess ? std::span(findings) : std::span<Finding>())
      lower_to_warning(finding, fmt::format("That the rows are {} is only a guess.",
                                            entry.row_struct.type->name));
    if (!is_regular) check_repeated_members(table, findings);
    return;
  }
  const ValueSurvey survey(table);
  // An asset has the types for its text.
  if (entry.asset == nullptr) check_odd_values(table, survey, findings);
  if (!survey.is_regular()) check_repeated_members(table, findings);
}

/// Values against each other.
void check_relations(const Table& table, std::vector<Finding>& findings) {
  if (table.kind == DataKind::curve_table) return check_curve_outliers(table, findings);
  check_min_max(table, findings);
  check_running_totals(table, findings);
}

class LintRun {
 public:
  LintRun(TableSet& set, const Config& config, int jobs)
      : set_(set), config_(config), jobs_(jobs) {}

  void run() {
    for (const TeamRule& rule : config_.rules) check_team_rule(rule, set_);
    // Several tasks for each table, so that one large table keeps every processor busy to the end.
    for (const ProjectTables& project : set_.projects) {
      games_.emplace_back(set_, project, config_.profile, jobs_);
      sheets_.push_back(sheets_of(project));
    }
    tasks_.push_back({nullptr, [&](std::vector<Finding>& /*findings*/) { check_games(); }});
    for (std::vector<Sheet>& sheets : sheets_) {
      for (Sheet& sheet : sheets)
        tasks_.push_back({nullptr, [&](std::vector<Finding>& /*findings*/) {
                            read_sheet(sheet, config_.profile);
                          }});
    }
    for (const ProjectTables& project : set_.projects)
      add_tasks(project, tags_.emplace_back(project));
    parallel_for(tasks_.size(), jobs_, [&](std::size_t i) { tasks_[i].check(tasks_[i].findings); });
    for (Task& task : tasks_) {
      if (task.entry != nullptr)
        std::ranges::move(task.findings, std::back_inserter(task.entry->findings));
    }
    for (const std::vector<Sheet>& sheets : sheets_) check_sense(sheets, set_);
    check_given_roles(sheets_, config_.profile, set_);
    weigh_findings(set_);
  }

 private:
  /// Each has findings of its own, so that their order does not depend on the threads.
  struct Task {
    LintedTable* entry;
    std::function<void(std::vector<Finding>&)> check;
    std::vector<Finding> findings;
  };

  void add_tasks(const ProjectTables& project, const DeclaredTags& tags) {
    for (LintedTable* entry : project) {
      if (!entry->table || !entry->reported()) continue;
      if (entry->repeats) {
        if (entry->is_asset()) PathCheck(*entry, entry->findings).check_type();
        continue;
      }
      tasks_.push_back({entry, [entry, &tags](std::vector<Finding>& findings) {
                          check_values(*entry, tags, findings);
                        }});
      if (!entry->counts()) continue;
      tasks_.push_back({entry, [this, entry, &tags](std::vector<Finding>& findings) {
                          check_references(*entry, set_, tags, findings);
                        }});
      tasks_.push_back({entry, [entry](std::vector<Finding>& findings) {
                          check_relations(*entry->table, findings);
                        }});
    }
  }

  /// The only task that adds findings to the tables themselves.
  void check_games() {
    for (Game& game : games_) {
      game.link();
      for (const auto check : {check_skills, check_costs, check_links, check_bags}) check(game);
    }
    if (config_.montages && !games_.empty()) {
      Game& with_skills = *std::ranges::max_element(
          games_, {}, [](const Game& game) { return game.skills.rows.size(); });
      std::ranges::move(check_montages(with_skills, *config_.montages),
                        std::back_inserter(set_.findings));
    }
    games_.clear();  // Here, that is done beside the other tasks.
  }

  TableSet& set_;
  const Config& config_;
  int jobs_;
  std::deque<Game> games_;
  std::deque<DeclaredTags> tags_;
  std::vector<std::vector<Sheet>> sheets_;
  std::vector<Task> tasks_;
};

}  // namespace

LintResult check_tables(const Loader& loader, std::span<const FileRef> inputs, const Config& config,
                        int jobs, const ScenarioFindings* scenarios) {
  TableSet set(loader, inputs, config, jobs);
  LintRun(set, config, jobs).run();
  return collect_result(set, config, scenarios);
}

std::vector<Finding> import_findings(const LintedTable& entry) {
  std::vector<Finding> findings;
  // Only the types matter here, and not what the project declares.
  if (!entry.is_asset() && entry.row_struct.type != nullptr)
    check_import(entry, DeclaredTags({}), findings);
  std::erase_if(findings, [](const Finding& finding) {
    return finding.rule != rules::wrong_type.id && finding.rule != rules::blank_cell.id &&
           finding.rule != rules::unknown_enum_entry.id;
  });
  for (Finding& finding : findings) finding.severity = Severity::warning;
  return findings;
}

}  // namespace hitcheck::linting
