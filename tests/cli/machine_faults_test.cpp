#include <chrono>
#include <thread>

#include <fmt/core.h>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("A folder that one run is writing to is refused to any other, until that ends") {
  const ExampleGame folder;
  folder.write("s.json", tiny_scenario());
  REQUIRE(folder.hitcheck("run s.json --shard 1/1 --out shard").status == 0);
  folder.write("long/a.json", tiny_scenario());
  folder.write("long/b.json",
               R"({"extends": "../scenarios/keep-ambush.json", "iterations": 1000000})");
  ChildProcess child = folder.start({.arguments = {"run", "long", "--jobs", "1"}});
  while (child.running() && !fs::exists(folder.path("out/a/report.json")))
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  for (const char* command : {"run s.json", "merge shard --out out", "check data --out ./out/"}) {
    const Process process = folder.hitcheck(command);
    CHECK(process.status == 2);
    CHECK_THAT(process.err, has("another run of hitcheck is writing"));
  }
  CHECK_FALSE(fs::exists(folder.path("out/s")));
  REQUIRE(child.kill() == killed_status);
  CHECK(folder.hitcheck("run s.json").status == 0);
}

TEST_CASE("A linked folder is followed once, and a link that is not followed is named", "[shell]") {
  const Workspace folder;
  for (const std::string place : {"top/own", "elsewhere"}) {
    folder.write(place + "/T.csv", "---,A\nx,1\n");
    folder.write(place + "/s.json", tiny_scenario());
  }
  REQUIRE(folder
              .shell("cd top && ln -s ../elsewhere b && ln -s ../elsewhere c && ln -s own a && ln "
                     "-s . loop &&"
                     "ln -s .. up && ln -s nothing broken")
              .status == 0);
  const Process lint = folder.hitcheck("lint top --format json");
  const Json tables = Json::parse(lint.out).at("tables");
  REQUIRE(tables.size() == 2);
  CHECK(tables[0].at("file") == "b/T.csv");
  CHECK(tables[1].at("file") == "own/T.csv");
  const Process run = folder.hitcheck("run top --no-images");
  CHECK(folder.list("out") == "b.s\nindex.html\nown.s\nsummary.json\n");
  for (const std::string& text : {lint.out, run.err})
    CHECK_THAT(text, has("leads nowhere") && has("leads above the folder"));
}

// A sanitizer's shadow memory does not fit under a cap.
#ifndef HITCHECK_SANITIZED
TEST_CASE("Wherever memory runs out, the exit status is 2", "[shell][slow]") {
  const ExampleGame folder;
  std::string table = "---,A,B\n";
  for (int row = 0; row < 400'000; ++row)
    table += fmt::format("r{},{},\"(X=1,Y=2)\"\n", row, row % 7);
  folder.write("big/T.csv", table);
  for (const std::string command :
       {"lint big", "check big", "coverage data/keep.gltf --cell 4 --set exposure/samples=20"}) {
    int failures = 0;
    int status = 2;
    for (int megabytes = 70; status != 0; megabytes += megabytes / 12) {
      const Process process =
          folder.shell(fmt::format("ulimit -v {}000 && hitcheck {} --jobs 2", megabytes, command));
      INFO(command << " in " << megabytes << " MB\n" << process.err);
      status = process.status;
      if (status == 0 || status == 127) continue;  // With 127 the program itself did not fit.
      REQUIRE(status == 2);
      CHECK_THAT(process.err, has("out of memory"));
      REQUIRE(++failures < 60);
    }
    CHECK(failures > 0);
  }
}
#endif

TEST_CASE("A command from flags gives the same bytes from any folder, given a root") {
  const ExampleGame folder;
  const auto run_in = [&](const char* from, const std::string& top, const std::string& out) {
    return folder
        .execute({.arguments = {"coverage", top + "/data/keep.gltf", "--cell", "100", "--root", top,
                                "--out", top + "/" + out},
                  .folder = from})
        .status;
  };
  REQUIRE(run_in("", ".", "first") == 0);
  REQUIRE(run_in("scenarios", "..", "second") == 0);
  CHECK(folder.differences("first", "second").empty());
}

TEST_CASE("Work that is just past its limit is told apart from the limit") {
  CHECK_THAT(refusal([] { check_work({}, 50'000'050, 5e7, "these", ""); }),
             has("up to 5.000005e+07, and the limit on total work is 5e+07"));
}

}  // namespace hitcheck::test
