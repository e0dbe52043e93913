#include "core/parallel.h"
#include "load/scene/read_level.h"
#include "support/check.h"
#include "support/workspace.h"
#include "tables/load_table.h"

namespace hitcheck::test {

static std::string names_in(const RunResult& result) {
  std::string names;
  for (const Report& report : result.reports) names += report.name + " ";
  return names;
}

TEST_CASE("A matrix runs each combination under a name that shows its values") {
  const Workspace folder;
  const FileRef file = folder.write("s.json", tiny_scenario(R"(, "matrix": {
    "bodies/b/shape/extent/0": [1, 2.5], "camera/fov": [60, 90], "description": ["../up"]})"));
  const RunResult result = run({.paths = {file.path}});
  REQUIRE(result.reports.size() == 4);
  CHECK(result.reports[3].name == "s.bodies.b.shape.extent.0=2.5.fov=90.description=.._up");
  // The box is 2x by 4 cm.
  CHECK_THAT(result.reports[0].json, has(R"("orthographic_area": 8,)"));
  CHECK_THAT(result.reports[3].json, has(R"("orthographic_area": 20,)"));

  CHECK_THAT(
      said(
          run({.paths = {file.path}, .overrides = {"matrix/description=[\"a\", \"A\"]"}}).findings),
      has("duplicate-scenario"));
  CHECK_THAT(said(folder.run(tiny_scenario(R"(, "matrix": {"camera/fob": [1]})")).findings),
             has("scenario.json:2:") && has(R"(Did you mean "fov"?)"));
  const RunResult partly =
      run({.paths = {file.path}, .overrides = {"matrix/camera/fov=[60, 600]"}});
  CHECK(std::ranges::count(partly.reports, Status::error, &Report::status) == 2);
  CHECK(std::ranges::count(partly.reports, Status::pass, &Report::status) == 2);
  CHECK(
      run({.paths = {file.path}, .overrides = {"name=" + std::string(190, 'n')}}).reports.size() ==
      4);
  CHECK(folder.run(tiny_scenario(R"(, "matrix": {"camera/fov": []})")).status == Status::error);
}

TEST_CASE("Key figures and differences name things whose names hold *, ~ or /") {
  const ExampleGame folder;
  folder.write(
      "s.json",
      R"({"extends": "scenarios/keep-balance.json", "expect": null, "fighters": {"warden": {"name": "*~/"}}})");
  REQUIRE(folder.hitcheck("run s.json --no-images --out old").status == 0);
  REQUIRE(folder.hitcheck("run s.json --no-images --out new --set fighters/ghoul/hp=999").status ==
          0);
  CHECK_THAT(folder.read("old/s/report.json"),
             has("Most hits to kill: *~/, skill 101, attack 0, on ghoul"));
  CHECK_THAT(folder.hitcheck("diff old new").out,
             has("/outcomes/*~0~1/101/0/ghoul/most_hits_to_kill"));
}

TEST_CASE("A value that --set gives is not replaced by the matrix") {
  const Workspace folder;
  const FileRef file = folder.write(
      "s.json", tiny_scenario(R"(, "matrix": {"camera/fov": [60, 90], "plane_z": [0, 1]})"));
  CHECK(names_in(run({.paths = {file.path}, .overrides = {"camera/fov=45"}})) ==
        "s.plane_z=0 s.plane_z=1 ");
}

TEST_CASE("A scenario lies over its bases, whose paths stay relative to their own files") {
  const Workspace folder;
  folder.write("shared/tile.obj", "v 0 0 0\nv 6 0 0\nv 0 0 2\nf 1 2 3\n");
  folder.write("shared/_base.json",
               R"({"kind": "projection", "name": "base", "camera": {"location": [0, 0, 100]},
    "bodies": [{"name": "b", "shape": {"type": "mesh", "file": "tile.obj"}}], "expect": [{"at": "/none", "equals": 1}]})");
  folder.write(
      "twice.json",
      R"({"extends": "shared/_base.json", "bodies": {"b": {"scale": 2}}, "expect": null})");
  folder.write("plain.json", R"({"extends": ["shared/_base.json"]})");
  const RunResult result = run({.paths = {folder.path()}});
  REQUIRE(names_in(result) == "plain twice ");
  CHECK(result.reports[0].status == Status::fail);
  CHECK(result.reports[1].status == Status::pass);
  CHECK_THAT(result.reports[1].json, has(R"("orthographic_area": 24,)"));  // 12 × 4 / 2.

  folder.write("_loop.json", R"({"extends": "scenario.json"})");
  CHECK_THAT(said(folder.run(R"({"extends": "_loop.json"})").findings),
             has("_loop.json:1:13") && has("circle"));
}

}  // namespace hitcheck::test
