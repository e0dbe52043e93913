#include "lint/linter.h"

#include "core/parallel.h"
#include "lint/game/game_checks.h"
#include "lint/references/asset_paths.h"
#include "lint/result.h"
#include "lint/team/team_checks.h"
#include "lint/values/min_max.h"
#include "lint/values/odd_values.h"
#include "lint/values/repeated_members.h"
#include "lint/values/running_totals.h"
#include "lint/values/schema_check.h"

namespace hitcheck::linting {
namespace {

/// Each value by itself: its type, its spelling, and members that are repeated.
std::vector<Finding> check_values(const LintedTable& entry) {
  const Table& table = *entry.table;
  const ValueSurvey survey(table);
  std::vector<Finding> findings;
  if (entry.row_struct != nullptr) {
    check_against_struct(table, *entry.schema, *entry.row_struct, findings);
  } else {
    check_odd_values(table, survey, findings);
  }
  if (!survey.is_regular()) check_repeated_members(table, findings);
  return findings;
}

/// Values against each other, and against the project's assets.
std::vector<Finding> check_relations(const LintedTable& entry) {
  const Table& table = *entry.table;
  std::vector<Finding> findings;
  check_min_max(table, findings);
  check_running_totals(table, findings);
  if (entry.assets) check_asset_paths(table, *entry.assets, findings);
  return findings;
}

/// Adds findings to the tables, and returns those that belong to none.
std::vector<Finding> check_game(Game game, const Config& config) {
  for (const auto check : {check_skills, check_costs, check_links, check_bags}) check(game);
  return config.montages ? check_montages(game, *config.montages) : std::vector<Finding>();
}

}  // namespace

LintResult check_tables(const Loader& loader, std::span<const FileRef> inputs, const Config& config,
                        int jobs) {
  TableSet set(loader, inputs, config, jobs);
  for (const TeamRule& rule : config.rules) check_team_rule(rule, set);
  Game game(set, config.profile, jobs);
  // Two tasks for each table, so that one large table keeps every processor busy to the end.
  constexpr std::array checks{check_values, check_relations};
  std::vector<std::vector<Finding>> found(checks.size() * set.tables.size() + 1);
  parallel_for(found.size(), jobs, [&](std::size_t task) {
    if (task == 0) {
      found[task] = check_game(std::move(game), config);
    } else if (const LintedTable& entry = set.tables[(task - 1) / checks.size()];
               entry.table && entry.reported() && !entry.repeats) {
      found[task] = checks[(task - 1) % checks.size()](entry);
    }
  });
  for (std::size_t task = 1; task < found.size(); ++task)
    std::ranges::move(found[task],
                      std::back_inserter(set.tables[(task - 1) / checks.size()].findings));
  return collect_result(set, std::move(found.front()), config);
}

}  // namespace hitcheck::linting
