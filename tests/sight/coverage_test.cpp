#include <numbers>

#include "assets/scene_file.h"
#include "load/scene/read_level.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

/// A yard from (0, 0) to (1000, 400). The guard at its west end sees all of it.
static Ran yard(const std::string& more_actors, const std::vector<std::string>& overrides = {}) {
  return Workspace().run(R"({"kind": "sight", "grid": {"cell": 10}, "level": {"actors": [
    {"name": "ground", "shape": {"type": "box", "extent": [500, 200, 10]}, "location": [500, 200, -10]})" +
                             more_actors + R"(]},
    "observers": [{"name": "g", "location": [0, 200, 170], "far_angle": 360, "far_distance": 5000}]})",
                         overrides);
}

/// Across the yard, from x = 390 to 400.
static std::string fence(int height) {
  return R"(, {"name": "fence", "shape": {"type": "box", "extent": [5, 200, )" +
         std::to_string(height) + R"(]}, "location": [395, 200, 0]})";
}

TEST_CASE("Low cover hides a crouching target, and nothing in the eye's plane") {
  CHECK(yard(fence(110)).number("/coverage/seen_fraction") == 1);
  // The line from 170 cm over the fence's far edge falls to 50 cm at x = 800.
  const Ran crouching = yard(
      fence(110),
      {"target_height=50",
       R"(regions=[{"name": "lee", "area": [400, 0, 800, 400]}, {"name": "far", "polygon": [[700, 0], [1000, 0], [1000, 400], [700, 400]]}])"});
  CHECK(crouching.number("/coverage/blind_spots/0/area") == 400 * 400);
  CHECK(crouching.text("/regions/lee/ever_seen") == "false");
  CHECK_THAT(crouching.number("/regions/far/seen_fraction"), near(2.0 / 3));
}

TEST_CASE("The floor is what can be stood on, and with a start what can be walked to") {
  CHECK(yard(fence(300)).number("/coverage/floor_area") == 400000);  // With the fence's top.
  CHECK(yard(fence(300), {"grid/z=[0, 100]"}).number("/coverage/floor_area") == 396000);
  CHECK(yard(fence(300), {"grid/start=[50, 50]"}).number("/coverage/floor_area") == 390 * 400);
  CHECK(yard(fence(40), {"grid/start=[50, 50]"}).number("/coverage/floor_area") == 400000);
  CHECK(yard(fence(300), {"grid/start=[50, 50]", "grid/cell=100"}).number("/coverage/floor_area") ==
        400 * 400);
  const std::string roof =
      R"(, {"name": "roof", "shape": {"type": "box", "extent": [100, 200, 5]}, "location": [900, 200, 305]})";
  CHECK(yard(roof).number("/coverage/storeys/1/floor_area") == 200 * 400);
  CHECK(yard(roof, {"grid/headroom=301"}).number("/coverage/floor_area") == 400000);
  CHECK_THAT(said(yard("", {R"(regions=[{"name": "off", "area": [2000, 0, 3000, 10]}])"}).findings),
             has("has no floor"));
}

TEST_CASE("Exposure is the area from which a spot is seen") {
  const Ran ran = yard(fence(300), {"observers=[]", "grid/z=[0, 1]",
                                    R"(regions=[{"name": "west", "area": [0, 0, 390, 400]}])"});
  CHECK_THAT(ran.number("/regions/west/mean_exposure"), near(390 * 400, 6000));
}

TEST_CASE("A patrol's times follow from its speed, waits and turns") {
  const std::vector<std::string> patrol{
      R"(observers=[{"name": "p", "far_angle": 360, "far_distance": 100, "route": {"speed": 100, "turn_rate": 180, "repeat": "back", "points": [[100, 205], {"location": [900, 205], "wait": 2}]}}])",
      R"(regions=[{"name": "mid", "area": [500, 200, 510, 210]}])",
      R"(players=[{"name": "t", "route": {"speed": 50, "points": [[895, 205], [5, 205]]}}])"};
  const Ran ran = yard("", patrol);
  CHECK(ran.number("/duration") == 8 + 2 + 1 + 8 + 1);
  // In range of x = 505 from 3.05 to 5.05 s, and on the way back from 13.95 to 15.95 s.
  CHECK(ran.number("/regions/mid/first_seen") == 3.1);
  CHECK_THAT(ran.number("/regions/mid/time_seen_fraction"), near(4.0 / 20));
  CHECK(ran.number("/regions/mid/longest_unseen") == 8.9);
  // The two close at 150 cm/s from 795 cm apart: within 100 cm from 4.63 to 5.97 s.
  CHECK(ran.text("/players/t/first_seen_by") == "\"p\"");
  CHECK(ran.number("/players/t/sightings/0/from") == 4.7);
  CHECK(ran.number("/players/t/sightings/0/to") == 6);
  CHECK_THAT(said(yard(fence(300), patrol).findings), has("route-through-wall"));
}

TEST_CASE("A sweeping camera sees the middle of its sweep for its cone's share of the time") {
  const Ran ran = yard("", {"observers/g/far_angle=30", "observers/g/location/1=205",
                            R"(observers/g/sweep={"angle": 120, "period": 8})", "time_step=0.03125",
                            R"(regions=[{"name": "ahead", "area": [500, 200, 510, 210]}])"});
  CHECK_THAT(ran.number("/regions/ahead/time_seen_fraction"), near(0.25, 0.01));
  CHECK_THAT(ran.number("/regions/ahead/longest_unseen"), near(3, 0.04));
}

TEST_CASE("In the open, the audit needs as many casts as the arc's segments demand") {
  // With n gaps over 90° at 10 m, the fan loses 10⁶ (π/4 - n sin(π/2n) / 2): 12,856 cm² for 5,
  // 8,941 for 6.
  const Ran ran = yard("", {"observers/g/far_angle=90", "observers/g/far_distance=1000",
                            "observers/g/far_casts=4", "audit/positions=5"});
  CHECK(ran.number("/audit/trials") == 20);
  CHECK_THAT(ran.number("/audit/worst_loss/area"), near(1e6 * (std::numbers::pi / 4 - 0.75), 1e-3));
  CHECK(ran.number("/audit/far_casts_needed") == 7);
  CHECK_THAT(said(ran.findings), has("fan-over-tolerance"));
}

TEST_CASE("The isovist measures of a half disc and of a square room are those of geometry") {
  const Ran half =
      yard("", {"observers/g/far_angle=180", "observers/g/yaw=90", "observers/g/far_distance=300"});
  CHECK_THAT(half.number("/observers/g/exact/occlusivity"),
             near(600 + 300 * std::numbers::pi, 1e-6));
  CHECK_THAT(half.number("/observers/g/exact/drift_magnitude"), near(400 / std::numbers::pi, 1e-6));
  CHECK_THAT(half.number("/observers/g/exact/drift_angle"), near(90, 1e-6));
  const Ran room = yard(
      R"(, {"name": "walls", "shape": {"type": "arc", "inner_radius": 200, "outer_radius": 250, "height": 900, "angle": 360, "segments": 4}, "location": [30, 200, 0]})");
  CHECK_THAT(room.number("/observers/g/exact/compactness"), near(std::numbers::pi / 4));
  CHECK_THAT(room.number("/observers/g/exact/drift_magnitude"), near(30, 1e-6));
  CHECK_THAT(room.number("/observers/g/exact/min_radial"), near(170 / std::numbers::sqrt2, 1e-6));
  CHECK_THAT(room.number("/observers/g/exact/max_radial"), near(230, 1e-6));
  CHECK_THAT(room.number("/observers/g/exact/occlusivity"), near(0, 1e-6));
}

TEST_CASE("Collision meshes replace what they are named after, and patterns choose meshes") {
  const Workspace folder;
  std::string obj = "v 0 0 0\nv 900 0 0\nv 0 300 900\n";
  for (const char* name : {"Wall", "UCX_Wall_01", "Rock", "Rock-colonly", "Door-col", "Bush.001"})
    obj.append("o ").append(name).append("\nf 1 2 3\n");
  folder.write("l.obj", obj);
  const auto names = [&](const std::string& more) {
    return read_level(
               Loader(),
               Setting::load(Loader(), folder.write("l.json", R"({"file": "l.obj")" + more + "}")))
        ->names;
  };
  CHECK(names("") ==
        std::vector<std::string>{"UCX_Wall_01", "Rock-colonly", "Door-col", "Bush.001"});
  CHECK(names(R"(, "collision": false, "include": ["*l*"], "exclude": "*-col*")") ==
        std::vector<std::string>{"Wall", "UCX_Wall_01"});
  CHECK_THAT(refusal([&] { names(R"(, "exclude": "Wal")"); }), has("\"Wall\""));
}

TEST_CASE(
    "coverage needs only a level, takes observers from its nodes, and gives the same bytes on any "
    "number of jobs") {
  const Workspace folder;
  folder.copy_in("data/keep.gltf");
  const Process process = folder.hitcheck(
      "coverage keep.gltf --nodes feast* --observer -5,800,170@0 --observer 2000,300 "
      "--cell 50 --format json");
  const Setting results = setting_of(process.out).at("reports").items().at(0).at("results");
  CHECK_THAT(results.at("observers").at("feast_table").at("eye").items()[2].number(),
             near(45 + 170));
  CHECK(results.at("observers").members().size() == 3);
  CHECK(folder.read("out/keep/coverage.csv").starts_with("x,y,z,observers\n"));
  CHECK(folder.hitcheck("coverage keep.gltf --cell 50 -j 1 -o a").status == 0);
  CHECK(folder.hitcheck("coverage keep.gltf --cell 50 -j 3 -o b").status == 0);
  CHECK(folder.differences("a", "b").empty());
  CHECK_THAT(folder.hitcheck("inspect keep.gltf --unit 1").err,
             has("doubtful-unit") && has("probably 100 cm"));
}

TEST_CASE("An exported fan is a mesh of the fan's area") {
  const Workspace folder;
  folder.write("s.json", R"({"kind": "sight", "export_fans": true, "level": {"actors": []},
    "observers": [{"name": "o", "location": [10, 20, 30], "far_angle": 90, "far_distance": 100, "far_casts": 4}]})");
  REQUIRE(folder.hitcheck("run s.json --no-images").status == 0);
  const MeshPtr mesh =
      load_scene_file(Loader(), {folder.path("out/s/fans.obj"), {}}, ScenePart::meshes)
          ->meshes.at(0)
          .mesh;
  double area = 0;
  for (const Mesh::Face& face : mesh->faces) area += area_normal(mesh->triangle(face)).z / 2;
  CHECK_THAT(area, near(3 * 1e4 * 0.5 / 2, 0.1));
  CHECK(mesh->vertices.at(0) == Vec3{10, 20, 30});
}

}  // namespace hitcheck::test
