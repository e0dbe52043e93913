#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("A tournament finds a cycle, and names what dominates and what is never worth taking") {
  const Workspace folder;
  const std::string scenario = R"x({"version": 2, "kind": "tournament", "iterations": 30, "fps": 10,
    "profile": {"formula": ["damage = attacker.Power * (attacker.Beats == defender.name ? 2 : 1)"], "defaults": {"Power": 10, "Beats": ""},
      "fighter": {"hp": 100, "skills": ["Hit"]}, "skills": {"Hit": {"length": 1, "range": 100}}},
    "fighters": [{"name": "rock", "attributes": {"Beats": "scissors"}}, {"name": "paper", "attributes": {"Beats": "rock"}},
      {"name": "scissors", "attributes": {"Beats": "paper"}}, {"name": "twig", "attributes": {"Power": 1}}]})x";
  const Ran cycle = folder.run(scenario);
  CHECK(cycle.number("/teams/rock/against/scissors/mean") == 1);
  CHECK(cycle.number("/teams/rock/against/paper/mean") == 0);
  CHECK_THAT(cycle.number("/teams/paper/win_rate/mean"), near(2.0 / 3));
  CHECK(cycle.at("/dominant").is_null());
  CHECK(cycle.text("/never_worth_taking") == R"(["twig"])");

  const Ran giant = folder.run(scenario, {"fighters/twig/attributes/Power=50"});
  CHECK(giant.text("/dominant") == R"("twig")");
  CHECK(giant.text("/never_worth_taking") == R"(["rock", "paper", "scissors"])");
  // Together, rock and a stronger twig beat paper.
  CHECK(folder.run(scenario, {"fighters/twig/team=rock", "fighters/twig/attributes/Power=15"})
            .number("/teams/rock/against/paper/mean") == 1);
}

}  // namespace hitcheck::test
