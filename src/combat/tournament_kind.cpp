#include <fmt/core.h>

#include "combat/kind.h"
#include "combat/read/read_setup.h"
#include "combat/report/advice.h"
#include "combat/report/tournament_report.h"
#include "core/wording.h"
#include "load/scenario_keys.h"

namespace hitcheck::combat {
namespace {

struct TournamentKeys : ObjectKeys {
  TournamentKeys() : ObjectKeys("tournament", {&keys<ScenarioKeys>(), &fight_keys()}) {}
  Key<int> iterations{this, "iterations", takes::integer({.low = 1, .high = 1e7}), 400,
                      "How many fights each pair plays."};
  Key<double> distance{this, "distance", takes::centimetres(not_negative), 300,
                       "How far apart the two sides start, facing each other."};
};

const ObjectKeys& tournament_keys() {
  return keys<TournamentKeys>();
}

AnalysisOutput run_tournament(const Setting& scenario, const RunContext& context) {
  const auto& key = keys<TournamentKeys>();
  if (const auto level = scenario.find("level"))
    level->fail("a tournament is played on open ground",
                "Remove the level, or use a combat scenario with a matrix.");
  const FightSetup all = read_setup(context.loader, scenario, context.profile.encoding);
  const std::size_t count = all.teams.size();
  if (count < 2)
    scenario.at("fighters")
        .fail("a tournament needs two teams or more",
              R"(Leave out "team", so that each fighter is its own.)");
  WinMatrix matrix{static_cast<std::size_t>(key.iterations.of(scenario)),
                   std::vector(count, std::vector<std::size_t>(count))};
  check_work(
      scenario.place(),
      static_cast<double>(matrix.fights * all.fighters.size() * count) * all.duration * all.fps,
      1e11, "the pairs, iterations and ticks",
      "Use fewer fighters or iterations, or a shorter duration.");

  std::vector<Finding> findings = all.findings;
  std::set<std::tuple<std::string, std::string, int, int>> said;
  for (std::size_t first = 0; first < count; ++first) {
    for (std::size_t second = first + 1; second < count; ++second) {
      const CombatInput duel{{{"", duel_of(all, first, second, key.distance.of(scenario))}},
                             context.seed,
                             1,
                             matrix.fights,
                             {},
                             scenario.place()};
      const CombatResult result = simulate(duel, context.jobs);
      matrix.wins[first][second] = result.totals.front().teams[0].wins;
      matrix.wins[second][first] = result.totals.front().teams[1].wins;
      for (Finding& finding : duel_findings(duel, result)) {
        finding.message = fmt::format("with {} against {}, {}", quote(all.teams[first]),
                                      quote(all.teams[second]), finding.message);
        if (said.emplace(finding.rule, finding.file, finding.line, finding.column).second)
          findings.push_back(std::move(finding));
      }
    }
  }
  AnalysisOutput output = report_tournament(all, matrix, context);
  std::ranges::move(findings, std::back_inserter(output.findings));
  return output;
}

}  // namespace

ScenarioKind tournament_kind() {
  return {"tournament",
          tournament_keys,
          run_tournament,
          {{"Win rate of *", "teams/*/win_rate/mean", Unit::share},
           {"Win rate of * against *", "teams/*/against/*/mean", Unit::share}}};
}

}  // namespace hitcheck::combat
