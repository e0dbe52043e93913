#include <numbers>

#include "assets/scene_file.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

static const char* const ward =
    R"({"kind": "ripple", "surface": {"name": "s", "shape": {"type": "sphere", "radius": 50}},
  "amplitude": 16, "size": 5, "speed": 100, "impacts": [{"time": 0, "point": [50, 0, 0]}]})";

static Ran ripple_on(const std::string& shape, const std::vector<std::string>& more = {}) {
  const Workspace folder;
  folder.write("plane.obj", "v -4 0 -4\nv 4 0 -4\nv 4 0 4\nv -4 0 4\nf 4 3 2 1\n");
  std::vector<std::string> changes{"surface/shape=0", "surface/shape=" + shape};
  changes.insert(changes.end(), more.begin(), more.end());
  return folder.run(ward, changes);
}

TEST_CASE("A cube of 8 vertices is too coarse, and a fine sphere is not") {
  const Ran cube = ripple_on(R"({"type": "box", "extent": [50, 50, 50]})");
  CHECK(cube.number("/coarse_fraction") == 1);
  CHECK_THAT(cube.number("/size_needed"), near(100 * std::numbers::sqrt2));
  CHECK_THAT(said(cube.findings), has("mesh-too-coarse"));
  CHECK(Workspace().run(ward).findings.empty());

  // The sphere's own mesh, read back from its export, passes the same test.
  const Workspace folder;
  folder.write("ward.json", ward);
  REQUIRE(folder.hitcheck("run ward.json --no-images --set size=2 --set export=[9,0.5]").status ==
          0);
  CHECK(folder
            .run(ward, {"size=2", "surface/shape=0",
                        R"(surface/shape={"type": "mesh", "file": "out/ward/surface-9s.obj"})"})
            .number("/coarse_fraction") == 0);
  double highest = 0;
  const SceneFile lifted = *load_scene_file(
      Loader(), {folder.path("out/ward/surface-0.5s.obj"), folder.path()}, ScenePart::meshes);
  for (const Vec3 vertex : lifted.meshes.front().mesh->vertices)
    highest = std::max(highest, length(vertex));
  CHECK_THAT(highest, near(54, 0.01));
}

TEST_CASE("A plane with its idle point at the origin has a permanent bump") {
  const std::string plane = R"({"type": "mesh", "file": "plane.obj"})";
  const Ran ran = ripple_on(plane, {"idle_point=[0, 0, 0]",
                                    R"(probes=[{"name": "p", "point": [0, 0, 0], "time": 0.01}])"});
  CHECK_THAT(ran.number("/idle_bump"), near(7 * 4));
  CHECK_THAT(ran.number("/probes/p/displacement"), near(6 * 4));
  CHECK_THAT(said(ran.findings), has("permanent-bump"));
  CHECK(ripple_on(plane, {"idle_point=[0, 0, 5]"}).number("/idle_bump") == 0);
}

TEST_CASE("A wave that stops short leaves a share of the surface unreached") {
  // A sphere's area within d of one of its points is π d².
  const Ran ran = Workspace().run(
      ward, {"max_progression=60", R"(probes=[{"name": "p", "point": [-10, 0, 0], "time": 0.6}])"});
  CHECK_THAT(ran.number("/unreached_fraction"), near(0.64, 1e-3));
  CHECK(ran.number("/max_progression_needed") == 100);
  CHECK(ran.number("/probes/p/displacement") == 0);
  CHECK(Workspace().run(ward, {"max_progression=100"}).findings.empty());
}

TEST_CASE("A slot may be taken again once its wave has left the surface") {
  const auto again_at = [](const std::string& time) {
    return Workspace().run(
        ward, {"slots=1", R"(impacts=[{"time": )" + time +
                              R"(, "point": [0, 50, 0]}, {"time": 0, "point": [50, 0, 0]}])"});
  };
  CHECK(again_at("1.05").number("/overwritten") == 0);
  CHECK(again_at("1.04").number("/overwritten") == 1);
  CHECK(again_at("1.04").number("/slots_needed") == 2);
}

TEST_CASE("A projectile's contact with a moving, turning surface is in the surface's own space") {
  // The gap of 400 - 100 - 10 closes in 1 s, by when the surface has turned a quarter.
  const Ran ran = Workspace().run(
      ward,
      {"impacts=[]", R"(surface={"scale": 2, "velocity": [90, 0, 0], "spin": [0, 90, 0]})",
       R"(projectiles=[{"name": "a", "location": [400, 0, 0], "velocity": [-200, 0, 0], "radius": 10}, {"name": "wide", "location": [400, 111, 0], "velocity": [-200, 0, 0], "radius": 10}])"});
  CHECK(ran.number("/impact_count") == 1);
  CHECK_THAT(ran.number("/impacts/0/time"), near(1, 1e-5));
  CHECK_THAT(ran.number("/impacts/0/point/0"), near(0, 0.01));
  CHECK_THAT(ran.number("/impacts/0/point/1"), near(-50, 0.01));

  // One that is not consumed strikes both sides of a ring.
  const std::string ring =
      R"({"type": "arc", "inner_radius": 80, "outer_radius": 100, "height": 50, "angle": 360, "segments": 4})";
  const std::string shot =
      R"(projectiles=[{"name": "a", "location": [200, 30, 5], "velocity": [-100, 0, 0]}])";
  CHECK(ripple_on(ring, {"impacts=[]", shot}).number("/impact_count") == 1);
  const Ran through = ripple_on(ring, {"impacts=[]", shot, "projectiles/a/consumed=false"});
  CHECK(through.number("/impact_count") == 2);
  CHECK_THAT(through.number("/impacts/1/point/0"), near(-50, 0.01));
  CHECK_THAT(through.number("/impacts/1/point/2"), near(5, 0.01));
}

TEST_CASE("The surface glows within the band's depth of the level behind it") {
  const Ran ran = Workspace().run(
      ward,
      {R"(level/actors=[{"name": "floor", "shape": {"type": "box", "extent": [500, 500, 100]}, "location": [0, 0, -100]}])",
       "glow/depth=0.4",
       R"(probes=[{"name": "p", "point": [40, 0, 30]}, {"name": "top", "point": [0, 0, 50]}])"});
  CHECK_THAT(ran.number("/probes/p/glow"), near(std::pow(0.1, 0.7)));
  CHECK(ran.number("/probes/top/glow") == 0);
  CHECK_THAT(ran.number("/glow/fraction"), near(0.4, 0.005));  // A zone's area goes by its height.
}

}  // namespace hitcheck::test
