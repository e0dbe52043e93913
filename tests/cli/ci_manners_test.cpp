#include "report/sarif.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

static const char* const repeated_row = "---,A\nx,1\nx,2\n";

TEST_CASE("CI formats give paths from the repository's top when the project is a subfolder") {
  const Workspace folder;
  folder.write(".git/HEAD", "");
  folder.write("Game/hitcheck.json", "{}");
  folder.write("Game/Data/T.csv", repeated_row);
  CHECK_THAT(folder.hitcheck("lint Game/Data --format sarif").out,
             has(R"("uri": "Game/Data/T.csv")"));
  CHECK_THAT(folder.hitcheck("lint Game --format github").out,
             has("file=Game/Data/T.csv,line=3") && has("::Game/Data/T.csv:3:1: "));
  CHECK_THAT(folder.hitcheck("lint Game --root Game --format github").out, has("file=Data/T.csv,"));

  folder.write("Game/s.json", tiny_scenario(R"(, "expect": [{"at": "/nothing", "equals": 1}])"));
  CHECK(folder.hitcheck("run Game/s.json --shard 1/1 --out shard").status != 0);
  fs::remove_all(folder.path(".git"));
  CHECK_THAT(folder.hitcheck("merge shard --out out --format github").out,
             has("file=Game/s.json,"));
}

TEST_CASE("Without git, a baseline matches whichever part of the project is linted") {
  for (const char* marker : {"Game.uproject", ".p4config", "notes.txt"}) {
    for (const std::string written_for : {".", "Content/Data"}) {
      const Workspace folder;
      folder.write(marker, "");
      folder.write("Content/Data/T.csv", repeated_row);
      INFO(marker << " " << written_for);
      CHECK(
          folder.hitcheck("lint " + written_for + " --baseline b.json --update-baseline").status ==
          0);
      CHECK(folder.hitcheck("lint Content/Data/T.csv --baseline b.json").status == 0);
      CHECK(folder.hitcheck("lint Content/Data/T.csv").status == 1);
    }
  }
}

TEST_CASE("A baseline that is not checked out is left as it is") {
  const Workspace folder;
  folder.write("T.csv", repeated_row);
  const std::string empty = R"({"version": 1, "accepted": []})";
  fs::permissions(folder.write("b.json", empty).path, fs::perms::owner_read);
  CHECK_THAT(folder.hitcheck("lint . --baseline b.json --update-baseline").err, has("read-only"));
  CHECK(folder.read("b.json") == empty);
}

TEST_CASE("Perforce's conflict marks are found as git's are") {
  const std::string marks =
      ">>>> ORIGINAL //depot/T#1\r\n==== THEIRS //depot/T#2\r\n==== YOURS //me/T\r\n<<<<\r\n";
  const Workspace folder;
  folder.write("T.csv", "---,A\r\n" + marks);
  folder.write("T.json", "[\r\n" + marks + "]");
  CHECK_THAT(folder.hitcheck("lint .").out,
             has("T.csv:2:1: error: the file has an unresolved merge") &&
                 has("T.json:2:1: error: the file has an unresolved merge"));
}

TEST_CASE("GitHub's log has the errors first, and says when not all become annotations") {
  const Workspace folder;
  std::string table = "---,A,B\nshort,1\n";
  for (int row = 0; row < 12; ++row) table += "x,1,2\n";
  folder.write("T.csv", table);
  const std::string log = folder.hitcheck("lint . --format github").out;
  CHECK(log.starts_with("::error"));
  CHECK_THAT(log, has("only 10 of these 11 errors") && has("::warning"));
}

TEST_CASE("SARIF has all that GitHub requires, for any rule and any place") {
  const Finding own{
      .rule = "team-price", .message = "m", .file = "T.csv", .line = 3, .column = 2, .row = "a"};
  Finding moved = own;
  moved.line = 9;
  const auto run_of = [](const std::vector<Finding>& findings) {
    return Json::parse(to_sarif(findings, true)).at("runs").at(0);
  };
  const Json run = run_of({own, own, {.rule = "bad-argument", .message = "m"}});
  for (const Json& rule : run.at("tool").at("driver").at("rules")) {
    for (const char* key : {"shortDescription", "fullDescription", "help"})
      CHECK(!rule.at(key).at("text").empty());
  }
  const Json& results = run.at("results");
  for (const Json& result : results)
    CHECK(result.at("locations").at(0).at("physicalLocation").at("region").size() == 4);
  CHECK(results.at(0).at("partialFingerprints") != results.at(1).at("partialFingerprints"));
  CHECK(results.at(0).at("partialFingerprints") ==
        run_of({moved}).at("results").at(0).at("partialFingerprints"));
}

TEST_CASE("SARIF keeps the worst 25,000 results, and says so") {
  std::vector<Finding> findings(
      25'001, {.rule = "odd-value", .severity = Severity::warning, .message = "m"});
  findings.back().severity = Severity::error;
  const Json run = Json::parse(to_sarif(findings, true)).at("runs").at(0);
  CHECK(run.at("results").size() == 25'000);
  CHECK(run.at("results").at(0).at("level") == "error");
  CHECK_THAT(run.at("invocations").dump(), has("25000 of 25001"));
}

}  // namespace hitcheck::test
