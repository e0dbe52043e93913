// Other people's files, against values that were computed without hitcheck.
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("The acceptance scenarios pass") {
  const auto folder = shared_path("acceptance");
  if (!folder) return;
  RunOptions options;
  for (const std::string name :
       {"combat-knight", "combat-on-fire-cost", "combat-recovery", "combat-rolls", "combat-stamina",
        "damage-table", "melee-chord", "melee-knight-capsule", "melee-knight-line",
        "melee-straight", "projection-crowd", "projection-pair", "sight-arena", "sight-aurora",
        "sight-dungeon", "sight-pillar", "sight-storeys"}) {
    options.paths.push_back(*folder / (name + ".json"));
  }
  const RunResult result = run(options);
  CHECK(result.reports.size() == options.paths.size());
  for (const Report& report : result.reports) {
    INFO(report.name << "\n" << said(report.findings));
    CHECK(report.status == Status::pass);
  }
}

TEST_CASE("Lint finds the reversed range in Sonheim's skill table") {
  const auto tables = shared_path("real/tables/sonheim");
  if (!tables) return;
  const Process process = Workspace().shell("hitcheck lint '" + to_utf8(*tables) + "'");
  CHECK(process.status == 1);
  CHECK_THAT(process.out, has("Skill.json:616:30: error") &&
                              has(R"(row "SparkShot", field AttackData[0].HealthDamageAmountMin)"));
}

}  // namespace hitcheck::test
