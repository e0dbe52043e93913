#include "lint/linter.h"

#include "core/parallel.h"
#include "lint/asset_paths.h"
#include "lint/game_checks.h"
#include "lint/min_max.h"
#include "lint/odd_values.h"
#include "lint/repeated_members.h"
#include "lint/running_totals.h"
#include "lint/schema_check.h"
#include "lint/team_checks.h"
#include "lint/verdict.h"

namespace hitcheck::linting {
namespace {

void check_alone(LintedTable& entry) {
  const Table& table = *entry.table;
  if (entry.row_struct != nullptr) {
    check_against_struct(table, *entry.schema, *entry.row_struct, entry.findings);
  } else {
    check_odd_values(table, entry.findings);
  }
  check_repeated_members(table, entry.findings);
  check_min_max(table, entry.findings);
  check_running_totals(table, entry.findings);
  if (entry.assets) check_asset_paths(table, *entry.assets, entry.findings);
}

}  // namespace

LintResult check_tables(std::span<const FileRef> inputs, const Config& config, int jobs) {
  TableSet set(inputs, config, jobs);
  parallel_for(set.tables.size(), jobs, [&](std::size_t i) {
    if (set.tables[i].table && set.tables[i].reported()) check_alone(set.tables[i]);
  });
  for (const TeamRule& rule : config.rules) check_team_rule(rule, set);
  Game game(set, config.profile);
  for (const auto check : {check_skills, check_costs, check_links, check_bags}) check(game);
  return verdict_on(
      set, config.montages ? check_montages(game, *config.montages) : std::vector<Finding>(),
      config);
}

}  // namespace hitcheck::linting
