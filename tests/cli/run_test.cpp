#include <regex>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("The example game runs, and finds a fault in each analysis") {
  const ExampleGame folder;
  const Process first = folder.hitcheck("run scenarios --fail-on warning --no-images");
  CHECK(first.status == 1);
  CHECK_THAT(first.out, has("[fan-skips-wall]") && has("[melee-tunneling]") &&
                            has("[looks-hit-but-misses]") && has("[min-above-max]") &&
                            has(" 0 failed, 0 could not run"));
  const Setting summary = setting_of(folder.read("out/summary.json"));
  for (const Setting& scenario : summary.at("scenarios").items())
    CHECK_FALSE(scenario.items_of("figures").empty());
  CHECK(folder.hitcheck("run scenarios/sword-slash.json").status == 0);
  CHECK(folder.read("out/sword-slash/swing.png").starts_with("\x89PNG"));

  folder.write("data/Skills.json", "mine");
  fs::remove_all(folder.path("scenarios"));
  CHECK_THAT(folder.hitcheck("init --example").err, has("nothing was written"));
  CHECK(folder.read("data/Skills.json") == "mine");
  CHECK_FALSE(fs::exists(folder.path("scenarios")));
}

TEST_CASE("The cells of a matrix print a shared warning once, and each its own errors") {
  const ExampleGame folder;
  const std::string out = folder
                              .hitcheck(
                                  "run scenarios/ward-ripples.json --no-images --set "
                                  "matrix/slots=[2,3] --set expect/0/equals=9")
                              .out;
  const std::regex mention(R"(\[[a-z-]+\](?=\n)|Also.*above)");
  std::string mentions;
  for (std::sregex_iterator at(out.begin(), out.end(), mention), end; at != end; ++at)
    mentions += at->str() + "\n";
  CHECK(mentions ==
        "[expectation-failed]\n[wave-vanishes]\nAlso 1 finding like those "
        "above\n[expectation-failed]\n");
}

TEST_CASE("A wrong expectation exits 1 and prints expected and actual") {
  const Workspace folder;
  folder.write(
      "s.json",
      tiny_scenario(R"(, "expect": [{"at": "/bodies/b/orthographic_area", "equals": 9}])"));
  const Process process = folder.hitcheck("run s.json");
  CHECK(process.status == 1);
  CHECK_THAT(process.out, has("expected 9, actual 8"));
  CHECK_THAT(folder.read("out/s/report.json"), has(R"("status": "fail")"));
  CHECK(folder.hitcheck("run --set bodies/b/shape/extent/0=1.125 s.json").status == 0);
}

TEST_CASE("A folder's scenarios are named by their paths, and a bad one does not stop the rest") {
  const Workspace folder;
  folder.write("deep/good.json", tiny_scenario());
  folder.write("cut.json", tiny_scenario().substr(0, 30));
  folder.write("_base.json", "{\"kind\": \"sight\"}");
  folder.write("table.json", "[{\"Name\": \"a\"}]");
  for (int again = 0; again < 2; ++again) {
    const Process process = folder.hitcheck("run . --format json");
    CHECK(process.status == 2);
    CHECK_THAT(process.err, has("cut.json:1:"));
    CHECK(setting_of(process.out).at("counts").to_json() ==
          setting_of(R"({"pass": 1, "fail": 0, "error": 1})").to_json());
    CHECK(process.out == folder.read("out/summary.json"));
    CHECK(is_file(folder.path("out/deep.good/mismatches.png")));
  }
}

TEST_CASE("A scenario that stops working leaves no stale picture, and nothing else is removed") {
  const Workspace folder;
  folder.write("s.json", tiny_scenario());
  folder.write("out/s/mine.png", "kept");
  CHECK(folder.hitcheck("run s.json").status == 0);
  CHECK(folder.hitcheck("run s.json --set plane_z=high").status == 2);
  CHECK(folder.list("out/s") == "mine.png\nreport.json\n");
}

TEST_CASE("Names cannot leave the output folder, overwrite each other or become markup") {
  const Workspace folder;
  folder.write("s.json", tiny_scenario(R"(, "description": "<script>")"));
  folder.write("t.json", tiny_scenario(R"(, "name": "S")"));
  CHECK_THAT(folder.hitcheck("run s.json --set name=../up").err,
             has("cannot be that of the report's folder"));
  CHECK_FALSE(fs::exists(folder.path("up")));
  CHECK_THAT(folder.hitcheck("run s.json t.json").err, has("duplicate-scenario"));
  CHECK_THAT(folder.read("out/index.html"), has("&#60;script&#62; From s.json"));
}

TEST_CASE("Wrong arguments exit 2 with the nearest valid name, and print no results") {
  const Workspace folder;
  folder.write("s.json", tiny_scenario());
  folder.write("empty/readme.txt", "");
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"rn s.json", "\"run\""},
           {"run s.json --no-imags", "\"--no-images\""},
           {"run s.json --format jsn", "\"json\""},
           {"run ss.json", "\"s.json\""},
           {"run empty", "no scenario"},
           {"run s.json --set seed", "path/to/key=value"},
           {"run s.json --jobs x", "whole number"},
           {"lint empty", "no table"}}) {
    const Process process = folder.hitcheck(arguments);
    CHECK(process.status == 2);
    CHECK(process.out.empty());
    CHECK_THAT(process.err, has(message));
  }
  CHECK_THAT(folder.hitcheck("run s.json --out s.json").err, has("unwritable-file"));
}

}  // namespace hitcheck::test
