// What users stored with a release must open in every later one. tests/released/v1 holds files as
// release d504a78 read or wrote them, and never changes.
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("The released scenarios, profiles and montages run, and meet their expectations") {
  const ReleasedFiles folder;
  const RunResult result = run({.paths = {folder.path("game/scenarios"), folder.path("game/keys"),
                                          folder.path("game/batch")}});
  CHECK(result.reports.size() == 25);
  for (const Report& report : result.reports) {
    INFO(report.name << "\n" << said(report.findings));
    CHECK(report.status == Status::pass);
  }
}

TEST_CASE("The released configuration and baseline still accept, suppress and find the same") {
  const ReleasedFiles folder;
  const LintResult result =
      lint({.paths = {folder.path("game/data")}, .config = folder.path("game/team.json")});
  CHECK(said(result.findings) ==
        "Characters.json:47:12 too-tough: HPMax is 300, and must be a number at most 100 | "
        "Lower it.\n");
  CHECK(result.suppressed == 1);
  CHECK(result.baselined == 2);
}

TEST_CASE("The configuration and montages that the release drafted are read") {
  const ReleasedFiles folder;
  const LintResult result = lint({.paths = {folder.path("game/data")},
                                  .config = folder.path("game/drafted/hitcheck.json"),
                                  .montages = folder.path("game/drafted/montages.json")});
  CHECK(result.complete);
  CHECK(result.tables.size() == 2);
  const RunResult swing = run({.paths = {folder.path("game/scenarios/sword-reach.json")},
                               .overrides = {"montages=../drafted/montages.json", "expect=null",
                                             "reach_map/cells=4", "max_miss_rate=1"}});
  CHECK(setting_of(swing.reports.at(0).json).at("results").at("window").to_json() ==
        Json::array({0.2, 0.35}));
}

TEST_CASE("The released shards merge, and have the results that their scenarios give today") {
  const ReleasedFiles folder;
  CHECK(folder.hitcheck("merge shards/1 shards/2 --out merged").status == 0);
  // The release lost a tick after each cast.
  CHECK(folder
            .hitcheck("run game/batch --root game --no-images --out today --set "
                      "tuning/fight/timers=rounded_up --set tuning/fight/lost_ticks=1")
            .status == 0);
  const Process diff = folder.hitcheck("diff merged today --threshold 0");
  CHECK_THAT(diff.out, has("0 findings new and 0 gone; 0 scenarios added and 0 removed"));
  // A report may gain keys, and its advice may be worded anew. The release went on regenerating
  // after a fight was decided.
  for (const std::string_view line : split(diff.out, '\n')) {
    if (!line.starts_with('~') && !line.starts_with('-')) continue;
    CHECK_THAT(std::string(line),
               has("/advice: ") || has("/warden/hp/") || has("/warden/stamina/"));
  }
  CHECK(folder.read("merged/duel/events.jsonl") == folder.read("shards/1/duel/events.jsonl"));
}

TEST_CASE("A program written on the released headers prints what it did then") {
  const ReleasedFiles folder;
  std::string printed =
      folder.execute({.program = path_from_utf8(HITCHECK_RELEASED_PROGRAM), .folder = "game"}).out;
  std::erase(printed, '\r');  // On Windows its standard output is in text mode.
  CHECK(printed == folder.read("program/output.txt"));
}

}  // namespace hitcheck::test
