#include <fmt/core.h>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("A name that is markup, a formula, a path and an escape code stays text in every output",
          "[shell]") {
  const ExampleGame folder;
  const std::string name = one_line("=<b>&]]>\"\x1b[2J\n::error::/../../x");
  folder.write(
      "in/sight.json",
      fmt::format(
          R"({{"extends": "../scenarios/hall-guards.json", "description": {0}, "export_fans": true,
    "grid": {{"cell": 100}}, "observers": {{"0": {{"name": {0}}}}}, "matrix": {{"description": [{0}]}}}})",
          name));
  folder.write(
      "in/fight.json",
      fmt::format(R"({{"extends": "../scenarios/keep-ambush.json", "iterations": 2, "expect": null,
    "fighters": {{"0": {{"name": {0}, "team": {0}}}}}, "variants": {{{0}: {{"fps": 20}}}}}})",
                  name));
  for (const std::string format : {"text", "github", "junit"}) {
    const Process process = folder.hitcheck("run in --out deep/out --format " + format);
    CHECK(process.status == 1);
    CHECK_THAT(process.out + process.err, !has("\x1b") && !has("\n::error::/"));
    folder.write(format, process.out);
  }
  CHECK(folder.shell("xmllint --noout junit").status == 0);
  CHECK_THAT(folder.read("junit"), has("=&#60;b&#62;"));
  CHECK_THAT(folder.read("deep/out/index.html"), has("=&#60;b&#62;") && !has("=<b>"));
  CHECK(folder.shell("ls deep; find deep -mindepth 4; find deep -mindepth 2 -maxdepth 2 | wc -l")
            .out == "out\n4\n");
  // A CSV file holds numbers only, below its header.
  CHECK(folder.shell("sed 1d deep/out/sight*/coverage.csv | tr -d '0-9.,-' | uniq").out == "\n");
  CHECK(folder.shell("grep -c '^::' deep/out/sight*/fans.obj").out == "0\n");
}

}  // namespace hitcheck::test
