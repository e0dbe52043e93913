#include <fmt/core.h>

#include "load/scene/read_level.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

/// A closed box as an object of an OBJ file.
static std::string obj_box(const std::string& name, Vec3 low, Vec3 high) {
  std::string text = "o " + name + "\n";
  for (const double x : {low.x, high.x}) {
    for (const double y : {low.y, high.y})
      text += fmt::format("v {0} {1} {2}\nv {0} {1} {3}\n", x, y, low.z, high.z);
  }
  return text +
         "f -8 -7 -5 -6\nf -4 -2 -1 -3\nf -8 -4 -3 -7\nf -6 -5 -1 -2\nf -8 -6 -2 -4\nf -7 -3 -1 "
         "-5\n";
}

/// A roofed hall of 21 by 13 m and 3.1 m high, in units of which `metre` make a metre.
static std::string obj_hall(double metre, bool is_z_up = false) {
  const auto box = [&](const std::string& name, Vec3 low, Vec3 high) {
    const auto saved = [&](Vec3 at) { return (is_z_up ? at : Vec3{at.x, at.z, at.y}) * metre; };
    return obj_box(name, saved(low), saved(high));
  };
  return box("floor", {0, 0, -0.3}, {21, 13, 0}) + box("roof", {0, 0, 3.1}, {21, 13, 3.3}) +
         box("west", {-0.3, 0, 0}, {0, 13, 3.1}) + box("east", {21, 0, 0}, {21.3, 13, 3.1}) +
         box("south", {0, -0.3, 0}, {21, 0, 3.1}) + box("north", {0, 13, 0}, {21, 13.3, 3.1});
}

static LevelPtr level_of_obj(const std::string& obj, const std::string& more) {
  const Workspace folder;
  folder.write("l.obj", obj);
  return read_level(Loader(), Setting::load(Loader(), folder.write("l.json", R"({"file": "l.obj")" +
                                                                                 more + "}")));
}

TEST_CASE("A level's unit is judged from its rooms") {
  for (const double unit : {100.0, 1.0, 0.1})
    CHECK(level_of_obj(obj_hall(100 / unit), R"(, "unit": "auto")")->unit == unit);
  CHECK(level_of_obj(obj_hall(100), R"(, "unit": "auto")")->findings.empty());
  CHECK_THAT(said(level_of_obj(obj_hall(1000), R"(, "unit": "auto")")->findings),
             has("--unit 0.1"));
}

TEST_CASE("A level that was saved with Z up is told, and can be stood up") {
  CHECK_THAT(said(level_of_obj(obj_hall(100, true), "")->findings), has("--up z"));
  const LevelPtr level = level_of_obj(obj_hall(100, true), R"(, "up": "z")");
  CHECK(level->findings.empty());
  // Engine space is left-handed, so Y turns about.
  CHECK_THAT(length(level->world.bounds().high - Vec3{2130, 30, 330}), near(0, 1e-3));
}

TEST_CASE("A sky is left out by its shape or its name, and a ground plane is not") {
  const auto count = [](const std::string& more) {
    return level_of_obj(obj_hall(100) + more, R"(, "backdrops": false)")->names.size();
  };
  CHECK(count(obj_box("Cube", {-2e4, -2e4, -2e4}, {2e4, 2e4, 2e4})) == 6);
  CHECK(count(obj_box("SkyPlane", {-2e4, 5000, -2e4}, {2e4, 5001, 2e4})) == 6);
  CHECK(count(obj_box("Plane", {-2e4, -40, -2e4}, {2e4, -30, 2e4})) == 7);
}

}  // namespace hitcheck::test
