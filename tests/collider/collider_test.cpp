#include <numbers>

#include "assets/scene_file.h"
#include "collider/sim/true_arc.h"
#include "geometry/trig.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

/// Three pieces of 60°. The middle one spans x = 100 cos 30° to 200 cos 30° on the X axis.
static const char* const half_ring =
    R"({"type": "arc", "inner_radius": 100, "outer_radius": 200, "height": 50, "angle": 180, "segments": 3})";
static const double cos30 = std::numbers::sqrt3 / 2;

static std::string half_ring_collider() {
  return std::string(R"({"kind": "collider", "shape": )") + half_ring + "}";
}

TEST_CASE("A full ring and an inner radius of 0 work, and too few segments are refused") {
  const Ran disc = Workspace().run(
      half_ring_collider(),
      {R"(shape={"angle": 360, "segments": 6, "inner_radius": 0})", "tolerance=200"});
  CHECK_THAT(disc.number("/volume"), near(6 * 100 * 200 * cos30 * 50, 1e-6));
  CHECK(disc.number("/inner_intrusion") == 0);
  CHECK(disc.number("/segments_needed") == 3);
  CHECK_THAT(said(Workspace().run(half_ring_collider(), {"shape/segments=1"}).findings),
             has("180°") && has("at least 2 segments"));
  CHECK_THAT(
      said(Workspace()
               .run(half_ring_collider(),
                    {"shape/segments=2", R"(keys=[{"time": 1, "angle": 360, "segments": 9}])"})
               .findings),
      has("at least 3 segments"));
}

TEST_CASE("The distance to the true arc is that of the closed form for a point") {
  const RingSector arc{100, 200, 50, 250, 3};
  Random random(8);
  for (int round = 0; round < 200; ++round) {
    const Vec3 point = random_point(random, 260);
    const Vec2 side = sincos_degrees(std::clamp(atan2_degrees(point.xy()), -125.0, 125.0));
    const Vec3 nearest = at_height(nearest_on_segment(point.xy(), side * 100, side * 200),
                                   std::clamp(point.z, -25.0, 25.0));
    REQUIRE_THAT(collider::true_distance(arc, Convex::swept_sphere(point, point, 0)),
                 near(length(point - nearest), 2e-4));
  }
}

TEST_CASE("A probe's contact is missed outside the chords and phantom inside them") {
  const Ran ran = Workspace().run(
      half_ring_collider(),
      {"duration=3", "fps=5",
       R"(probes=[{"name": "p", "shape": {"type": "sphere", "radius": 10}, "location": [300, 0, 0], "velocity": [-100, 0, 0]}])"});
  const std::string list = "/probes/p/disagreements/";
  CHECK(ran.text(list + "0/type") == "\"missed\"");
  CHECK_THAT(ran.number(list + "0/start"), near(0.9, 1e-5));
  CHECK_THAT(ran.number(list + "0/end"), near(2.9 - 2 * cos30, 1e-5));
  CHECK(ran.text(list + "1/type") == "\"phantom\"");
  CHECK_THAT(ran.number(list + "1/start"), near(2.1, 1e-5));
  CHECK_THAT(ran.number(list + "1/gap"), near(100 - 100 * cos30, 0.01));
}

TEST_CASE("A keyed arc is rebuilt as it changes, and judged at its worst") {
  const Ran ran = Workspace().run(
      half_ring_collider(),
      {"duration=2", "fps=10", R"(keys=[{"time": 1, "outer_radius": 400}])",
       R"(probes=[{"name": "p", "shape": {"type": "sphere", "radius": 10}, "location": [310, 0, 0]}])"});
  CHECK(ran.number("/builds") == 11);
  CHECK_THAT(ran.number("/outer_gap"), near(400 * (1 - cos30)));
  CHECK_THAT(ran.number("/probes/p/first_touches_arc"), near(0.5, 1e-5));
  CHECK_THAT(ran.number("/probes/p/first_touches_pieces"), near((300 / cos30 - 200) / 200, 1e-5));
}

TEST_CASE("The exported pieces have Unreal's names, face outward and hold the reported volume") {
  const Workspace folder;
  folder.write("my shield.json", half_ring_collider());
  REQUIRE(folder.hitcheck("run", {"my shield.json"}).status == 0);
  const SceneFile model = *load_scene_file(
      Loader(), {folder.path("out/my shield/collider.obj"), folder.path()}, ScenePart::meshes);
  REQUIRE(model.meshes.size() == 4);
  CHECK(model.meshes[0].name == "my_shield");
  CHECK(model.meshes[3].name == "UCX_my_shield_02");
  const Mesh piece = transformed(*model.meshes[3].mesh, model.meshes[3].transform);
  double volume = 0;
  for (const Mesh::Face& face : piece.faces)
    volume += dot(piece.triangle(face)[0], area_normal(piece.triangle(face))) / 6;
  CHECK_THAT(volume, near(cos30 * 15000 * 50, 2));
}

TEST_CASE("An arc is a hit shape, a melee target and a level actor, and its hollow is empty") {
  const std::string rise =
      R"("swing": {"keys": [{"time": 0, "start": [0, 0, -200]}, {"time": 1, "start": [0, 0, 200]}]}, "fps": 30, "phases": 4)";
  const Ran shape = Workspace().run(std::string(R"({"kind": "melee", "hitbox": {"shape": )") +
                                    half_ring + "}, " + rise + R"(, "targets": [
    {"name": "hollow", "shape": {"type": "sphere", "radius": 5}, "location": [50, 0, 0]},
    {"name": "rim", "shape": {"type": "sphere", "radius": 5}, "location": [150, 0, 0]}]})");
  CHECK(shape.text("/targets/hollow/touched") == "false");
  CHECK(shape.number("/targets/hollow/fps/30/steps/4/ghost_rate") == 0);
  CHECK_THAT(shape.number("/targets/rim/first_contact"), near(170.0 / 400, 1e-5));
  CHECK(shape.number("/targets/rim/fps/30/steps/0/miss_rate") == 0);

  const std::string actor = std::string(R"([{"name": "arc", "shape": )") + half_ring + "}]";
  const std::string ball =
      R"({"kind": "melee", "hitbox": {"DetectionType": "Sphere", "Radius": 86}, )" + rise +
      R"(, "targets": )" + actor + "}";
  CHECK(Workspace().run(ball).text("/targets/arc/touched") == "false");
  CHECK(Workspace().run(ball, {"hitbox/Radius=87"}).text("/targets/arc/touched") == "true");

  const Ran seen = Workspace().run(
      R"({"kind": "sight", "observers": [{"name": "o", "location": [0, 0, 0], "far_angle": 180, "far_distance": 900}], "level": {"actors": )" +
      actor + "}}");
  CHECK_THAT(seen.number("/observers/o/exact/area"), near(3 * 5000 * cos30, 0.01));
}

}  // namespace hitcheck::test
