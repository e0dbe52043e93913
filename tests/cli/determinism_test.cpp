#include <clocale>
#include <cstdlib>
#include <locale>

#include <fmt/core.h>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("Threads: every kind gives the same bytes on 1, 2 and 8 jobs, and from another folder") {
  const ExampleGame folder;
  const std::string copy = "'다른 폴더'";
  // Fewer fights and cells, since this also runs under TSan.
  REQUIRE(
      folder
          .shell(
              R"(sed -i 's/"iterations": 1000/"iterations": 210/; s/"cell": 10,/"cell": 25,/' scenarios/*)")
          .status == 0);
  REQUIRE(folder.shell(fmt::format("mkdir {0} && cp -r data scenarios {0}", copy)).status == 0);
  CHECK(folder.shell("hitcheck run scenarios --jobs 1 --out one --format junit >one.xml").status ==
        0);
  CHECK(
      folder
          .shell(
              "cd data && hitcheck run ../scenarios --jobs 2 --out ../two && diff -r ../one ../two")
          .status == 0);
  CHECK(
      folder
          .shell(fmt::format(
              "hitcheck run \"$PWD\"/{}/scenarios --jobs 8 --out eight --format junit >eight.xml &&"
              "diff -r one eight && cmp one.xml eight.xml",
              copy))
          .status == 0);
}

TEST_CASE("Threads: lint says the same on 1, 2 and 8 jobs") {
  const ExampleGame folder;
  // Large enough to be split among threads.
  std::string table = "[";
  const std::string row =
      setting_of(folder.read("data/Skills.json")).items().at(4).to_json().pretty();
  for (int i = 0; i < 8000; ++i)
    table += fmt::format("{}{{\"Name\": \"r{}\"{}", i > 0 ? "," : "", i, row.substr(row.find(',')));
  folder.write("data/More.json", table + "]");
  const Process one = folder.shell("hitcheck lint data --format json --jobs 1");
  CHECK_THAT(one.out, has("r7999"));
  for (const std::string jobs : {"2", "8"}) {
    const Process many = folder.shell("hitcheck lint data --format json --jobs " + jobs);
    CHECK(many.status == 1);
    CHECK((many.out == one.out));
  }
}

TEST_CASE(
    "A locale with decimal commas changes no byte, in the program or in a host of the library") {
  const ExampleGame folder;
  REQUIRE(folder
              .shell("mkdir locales && localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8 &&"
                     "rm scenarios/sword-reach.json scenarios/night-watch.json && hitcheck run "
                     "scenarios --out plain")
              .status == 0);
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
  CHECK(folder.shell("diff -r plain program && diff -r plain library").status == 0);
}

}  // namespace hitcheck::test
