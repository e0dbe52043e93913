#include <clocale>
#include <cstdlib>
#include <locale>

#include <fmt/core.h>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

/// Every example and every sort of picture, with fewer fights and cells: these run several times.
struct LightGame : ExampleGame {
  LightGame() {
    edit("scenarios/keep-ambush.json", R"("iterations": 1000)", R"("iterations": 210)");
    edit("scenarios/night-watch.json", R"("cell": 10,)", R"("cell": 25,)");
  }
};

TEST_CASE("Threads: every kind gives the same bytes on 1, 2 and 8 jobs, and from another folder",
          "[slow]") {
  const LightGame folder;
  const Process one = folder.hitcheck("run scenarios --jobs 1 --out one --format junit");
  CHECK(one.status == 0);

  const Arguments from_data{"run", "../scenarios", "--jobs", "2", "--out", "../two"};
  CHECK(folder.execute({.arguments = from_data, .folder = "data"}).status == 0);
  CHECK(folder.differences("one", "two").empty());

  folder.copy("data", "다른 폴더/data");
  folder.copy("scenarios", "다른 폴더/scenarios");
  const Process eight = folder.hitcheck("run --jobs 8 --out eight --format junit",
                                        {to_utf8(folder.path("다른 폴더/scenarios"))});
  CHECK(eight.status == 0);
  CHECK(folder.differences("one", "eight").empty());
  CHECK(eight.out == one.out);
}

TEST_CASE("Threads: lint says the same on 1, 2 and 8 jobs") {
  const ExampleGame folder;
  // Large enough to be split among threads.
  std::string table = "[";
  const std::string row =
      pretty(setting_of(folder.read("data/Skills.json")).items().at(4).to_json());
  for (int i = 0; i < 8000; ++i)
    table += fmt::format("{}{{\"Name\": \"r{}\"{}", i > 0 ? "," : "", i, row.substr(row.find(',')));
  folder.write("data/More.json", table + "]");
  const Process one = folder.hitcheck("lint data --format json --jobs 1");
  CHECK_THAT(one.out, has("r7999"));
  for (const std::string jobs : {"2", "8"}) {
    const Process many = folder.hitcheck("lint data --format json --jobs " + jobs);
    CHECK(many.status == 1);
    CHECK((many.out == one.out));
  }
}

#ifndef _WIN32
TEST_CASE(
    "A locale with decimal commas changes no byte, in the program or in a host of the library",
    "[shell][slow]") {
  const LightGame folder;
  REQUIRE(folder.shell("mkdir locales && localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8").status ==
          0);
  for (const std::string slow : {"sword-reach", "night-watch", "keep-heist"})
    fs::remove(folder.path("scenarios") / (slow + ".json"));
  REQUIRE(folder.hitcheck("run scenarios --out plain").status == 0);
  setenv("LOCPATH", folder.path("locales").c_str(), 1);
  CHECK(folder
            .shell("export LC_ALL=de_DE.UTF-8; locale decimal_point && hitcheck run scenarios "
                   "--out program >/dev/null")
            .out == ",\n");
  // A std::locale by that name would do both, but glibc then leaks LOCPATH.
  struct Commas : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };

  const std::locale earlier = std::locale::global(std::locale(std::locale(), new Commas));
  REQUIRE(std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr);
  run({.paths = {folder.path("scenarios")}, .out = folder.path("library")});
  std::locale::global(earlier);
  unsetenv("LOCPATH");
  CHECK(folder.differences("plain", "program").empty());
  CHECK(folder.differences("plain", "library").empty());
}
#endif

}  // namespace hitcheck::test
