#include <fmt/core.h>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("Shards run under GNU parallel merge into the bytes of one run", "[shell]") {
  const Workspace folder;
  folder.write(
      "in/Many.json",
      tiny_scenario(
          R"(, "matrix": {"plane_z": [0, 1, 2]}, "expect": [{"at": "/error", "max": 0}])"));
  folder.write("in/broken.json", R"({"kind": "sihgt"})");
  folder.write("in/skipped.json", R"({"expect": []})");
  folder.write("in/검.json", tiny_scenario());
  const Process whole = folder.hitcheck("run in --out whole");
  CHECK_THAT(whole.out, has("5 scenarios: 1 passed, 3 failed, 1 could not run"));
  // With six shards, one has nothing to do.
  for (const std::string count : {"2", "6"}) {
    const Process merged =
        folder.shell(fmt::format("rm -rf parts merged; seq {0} | HOME=. parallel hitcheck run in "
                                 "--shard {{}}/{0} --out parts/{{}};"
                                 "hitcheck merge parts/* --out merged",
                                 count));
    CHECK(merged.status == whole.status);
    CHECK(folder.differences("whole", "merged").empty());
  }
}

TEST_CASE("A missing, doubled, foreign or damaged shard is refused, and gives no summary") {
  const Workspace folder;
  folder.write("s.json", tiny_scenario(R"(, "matrix": {"plane_z": [0, 1, 2]})"));
  for (const char* arguments : {"--shard 1/3 --out 1", "--shard 2/3 --out 2", "--shard 3/3 --out 3",
                                "--out whole", "--shard 3/3 --seed 9 --out seeded"})
    REQUIRE(folder.hitcheck(fmt::format("run s.json {}", arguments)).status == 0);
  for (const char* copy : {"cut", "bare", "torn", "steered"}) folder.copy("3", copy);
  const std::string cell =
      setting_of(folder.read("3/summary.json")).at("scenarios").items().at(0).at("name").text();
  fs::resize_file(folder.path("cut/" + cell + "/report.json"), 100);
  REQUIRE(fs::remove(folder.path("bare/" + cell + "/mismatches.png")));
  fs::resize_file(folder.path("torn/" + cell + "/mismatches.png"), 100);
  folder.edit("steered/summary.json", "\"mismatches.png", "\"../../x");
  for (const auto& [folders, message] : std::vector<std::pair<std::string, std::string>>{
           {"1 3", "shard 2 of 3 is missing"},
           {"1 2 3 2", "shard 2 of 3 is given twice"},
           {"1 2 seeded", "not of the same batch"},
           {"whole", "not a shard"},
           {"1 2 .", "no summary.json"},
           {"1 2 cut", "cut short"},
           {"1 2 torn", "cut short"},
           {"1 2 bare", "no such file"},
           {"1 2 steered", "not a name that hitcheck writes"}}) {
    const Process process = folder.hitcheck("merge --out merged " + folders);
    CHECK(process.status == 2);
    CHECK_THAT(process.err, has(message));
    CHECK_FALSE(is_file(folder.path("merged/summary.json")));
  }
  for (const std::string shard : {"0/2", "3/2", "1/0", "2", "a/b"})
    CHECK(folder.hitcheck("run s.json --shard " + shard).status == 2);
}

TEST_CASE("Shards that read different versions of a file are not merged") {
  const ExampleGame folder;
  const std::string run =
      "run scenarios/keep-balance.json --no-images --set matrix/seed=[1,2] --shard ";
  REQUIRE(folder.hitcheck(run + "1/2 --out 1").status == 0);
  folder.edit("data/Characters.json", "300", "301");
  REQUIRE(folder.hitcheck(run + "2/2 --out 2").status == 0);
  const Process process = folder.hitcheck("merge 1 2 --out merged");
  CHECK(process.status == 2);
  CHECK_THAT(process.err, has("another version of ../data/Characters.json"));
}

TEST_CASE("A diff of two runs shows what moved past the thresholds, and new findings") {
  const Workspace folder;
  folder.write("in/s.json",
               tiny_scenario(R"(, "expect": [{"at": "/bodies/b/orthographic_area", "max": 8}])"));
  folder.write("t.json", tiny_scenario());
  // The area goes from 8 to 8.4.
  REQUIRE(folder.hitcheck("run in --out old --no-images").status == 0);
  REQUIRE(folder.hitcheck("run in t.json --out new --set bodies/b/shape/extent/0=1.05").status ==
          1);
  CHECK(folder.hitcheck("diff old old").status == 0);
  const Process process = folder.hitcheck("diff old new --format json");
  CHECK(process.status == 1);
  const Setting diff = setting_of(process.out);
  CHECK(diff.at("added_scenarios").to_json() == Json::array({"t"}));
  CHECK(diff.at("new_findings").items().at(0).at("rule").text() == "expectation-failed");
  CHECK_THAT(one_line(diff.at("changes").to_json()),
             has(R"("at": "status", "old": "pass", "new": "fail")") &&
                 has(R"("at": "/bodies/b/orthographic_area", "old": 8, "new": 8.4)"));
  for (const auto& [flags, shown] :
       std::vector<std::pair<std::string, bool>>{{"--threshold 4.9%", true},
                                                 {"--threshold 0.051", false},
                                                 {"--min-change 0.39", true},
                                                 {"--min-change 0.41", false}}) {
    const std::string text = folder.hitcheck("diff old new " + flags).out;
    CHECK((text.find("/bodies/b/orthographic_area: 8") != std::string::npos) == shown);
  }
}

TEST_CASE("Progress with the time left shows on a terminal, and nowhere else", "[shell]") {
  const Workspace folder;
  folder.write("s.json", tiny_scenario(R"(, "matrix": {"plane_z": [0, 1, 2]})"));
  CHECK(folder.hitcheck("run s.json --no-images").err.empty());
  CHECK_THAT(folder.shell("script -qec 'hitcheck run s.json --no-images' /dev/null </dev/null").out,
             has("1 of 3 scenarios, about ") && has(" left"));
}

}  // namespace hitcheck::test
