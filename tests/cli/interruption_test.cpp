#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("A killed run leaves whole reports and no summary, and the next run clears up") {
  const ExampleGame folder;
  folder.write("a.json", tiny_scenario());
  folder.write("b.json", R"({"extends": "scenarios/keep-ambush.json", "iterations": 2})");
  folder.write("slow.json", R"({"extends": "b.json", "name": "b", "iterations": 1000000})");
  REQUIRE(folder.shell("hitcheck run a.json b.json && cp -r out earlier").status == 0);
  CHECK(folder
            .shell("hitcheck run a.json slow.json & while [ -e out/summary.json ] && kill -0 $!; "
                   "do sleep 0.01; done;"
                   "kill -9 $!; wait $!")
            .status == 128 + 9);
  CHECK(folder.shell("diff -r -x '*.hitcheck-partial' earlier out").out ==
        "Only in earlier: index.html\nOnly in earlier: summary.json\n");
  CHECK_THAT(folder.shell("hitcheck diff earlier out").err, has("unfinished-run"));

  folder.write("out/a/report.json.hitcheck-partial", "{");
  CHECK(folder.shell("hitcheck run a.json b.json && diff -r earlier out").status == 0);
}

TEST_CASE("A disk with no room leaves the earlier report whole, and no summary") {
  const Workspace folder;
  folder.write("s.json", tiny_scenario());
  REQUIRE(folder.shell("hitcheck run s.json && cp -r out earlier").status == 0);
  const Process process = folder.shell("ulimit -f 16 && hitcheck run s.json --set plane_z=1");
  CHECK(process.status == 2);
  CHECK_THAT(process.err, has("unwritable-file") && has("the disk has room"));
  CHECK(folder.shell("ls out && diff -r earlier/s out/s").out == "s\n");
  CHECK(folder.shell("hitcheck run s.json --format json >/dev/full").status == 2);
}

TEST_CASE("Files that hitcheck did not write are not replaced") {
  for (const std::string name : {"out/index.html", "out/summary.json", "out/s/report.json"}) {
    const Workspace folder;
    folder.write("s.json", tiny_scenario());
    folder.write(name, R"({"images": ["mine.png"]})");
    folder.write("out/s/mine.png", "kept");
    const Process process = folder.shell("hitcheck run s.json --no-images");
    CHECK(process.status == 2);
    CHECK_THAT(process.err, has("did not write this file"));
    CHECK(folder.read(name) + folder.read("out/s/mine.png") == R"({"images": ["mine.png"]}kept)");
  }
}

}  // namespace hitcheck::test
