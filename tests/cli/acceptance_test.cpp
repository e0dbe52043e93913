// Other people's files, against values that were computed without hitcheck.
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("The acceptance scenarios pass") {
  const auto folder = shared_path("acceptance");
  if (!folder) return;
  const RunResult result = run({.paths = {*folder}});
  CHECK(result.reports.size() >= 19);
  for (const Report& report : result.reports) {
    INFO(report.name << "\n" << said(report.findings));
    CHECK(report.status == Status::pass);
  }
}

TEST_CASE("Lint finds the reversed range in Sonheim's skill table") {
  const auto tables = shared_path("real/tables/sonheim");
  if (!tables) return;
  const Process process = Workspace().hitcheck("lint", {to_utf8(*tables)});
  CHECK(process.status == 1);
  CHECK_THAT(process.out, has("Skill.json:616:30: error") &&
                              has(R"(row "SparkShot", field AttackData[0].HealthDamageAmountMin)"));
}

}  // namespace hitcheck::test
