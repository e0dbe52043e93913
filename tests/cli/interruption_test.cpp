#include <chrono>
#include <thread>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("A killed run leaves whole reports and no summary, and the next run clears up") {
  const ExampleGame folder;
  folder.write("a.json", tiny_scenario());
  folder.write("c.json",
               R"({"extends": "scenarios/keep-ambush.json", "iterations": 2, "expect": null})");
  REQUIRE(folder.hitcheck("run a.json c.json").status == 0);
  folder.copy("out", "earlier");

  // One job takes these in order. So once b has a report, a's is replaced and c is being computed,
  // which takes many minutes.
  folder.write("next/a.json", tiny_scenario(R"(, "plane_z": 1)"));
  folder.write("next/b.json", tiny_scenario());
  REQUIRE(folder.hitcheck("run next --out whole").status == 0);
  folder.write("next/c.json", R"({"extends": "../c.json", "iterations": 1000000})");
  ChildProcess child = folder.start({.arguments = {"run", "next", "--jobs", "1"}});
  while (child.running() && !fs::exists(folder.path("out/b/report.json")))
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  REQUIRE(child.kill() == killed_status);

  CHECK(folder.list("out") == "a\nb\nc\n");
  CHECK(folder.read("out/a/report.json") != folder.read("earlier/a/report.json"));
  CHECK(folder.differences("whole/a", "out/a").empty());
  CHECK(folder.differences("whole/b", "out/b").empty());
  CHECK(folder.differences("earlier/c", "out/c").empty());
  CHECK_THAT(folder.hitcheck("diff earlier out").err, has("unfinished-run"));

  // What a kill in the middle of writing leaves. The folder of b, which is no longer run, stays.
  folder.write("out/a/report.json.hitcheck-partial", "{");
  CHECK(folder.hitcheck("run a.json c.json").status == 0);
  CHECK(folder.differences("whole/b", "out/b").empty());
  fs::remove_all(folder.path("out/b"));
  CHECK(folder.differences("earlier", "out").empty());
}

TEST_CASE("A disk with no room leaves the earlier report whole, and no summary", "[shell]") {
  const Workspace folder;
  folder.write("s.json", tiny_scenario());
  REQUIRE(folder.hitcheck("run s.json").status == 0);
  folder.copy("out", "earlier");
  const Process process = folder.shell("ulimit -f 16 && hitcheck run s.json --set plane_z=1");
  CHECK(process.status == 2);
  CHECK_THAT(process.err, has("unwritable-file") && has("the disk has room"));
  CHECK(folder.list("out") == "s\n");
  CHECK(folder.differences("earlier/s", "out/s").empty());
  CHECK(folder.shell("hitcheck run s.json --format json >/dev/full").status == 2);
}

TEST_CASE("Files that hitcheck did not write are not replaced") {
  for (const std::string name : {"out/index.html", "out/summary.json", "out/s/report.json"}) {
    const Workspace folder;
    folder.write("s.json", tiny_scenario());
    folder.write(name, R"({"images": ["mine.png"]})");
    folder.write("out/s/mine.png", "kept");
    const Process process = folder.hitcheck("run s.json --no-images");
    CHECK(process.status == 2);
    CHECK_THAT(process.err, has("did not write this file"));
    CHECK(folder.read(name) + folder.read("out/s/mine.png") == R"({"images": ["mine.png"]}kept)");
  }
}

}  // namespace hitcheck::test
