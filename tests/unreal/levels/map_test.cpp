#include <fmt/core.h>

#include "load/scene/read_level.h"
#include "support/check.h"
#include "support/map_writer.h"
#include "support/workspace.h"

namespace hitcheck::test {

struct MapProject : Workspace {
  explicit MapProject(const std::string& map) {
    write("Game.uproject", "{}");
    write("Content/M.umap", map);
  }

  [[nodiscard]] LevelPtr level(const std::string& more = "") const {
    return read_level(
        Loader(),
        Setting::load(Loader(), write("l.json", R"({"file": "Content/M.umap")" + more + "}")));
  }
  [[nodiscard]] Ran sight(const std::vector<std::string>& overrides = {}) const {
    return run(
        R"({"version": 2, "kind": "sight", "level": {"file": "Content/M.umap"}, "grid": {"cell": 10, "start": "auto"}})",
        overrides);
  }
};

static MapWriter map_with_floor() {
  MapWriter out;
  out.block("Floor", {0, 0, -20}, {1000, 400, 0});
  return out;
}

static bool stops(const World& world, double y = 200, double z = 100) {
  return world.between({100, y, z}, {900, y, z}).has_value();
}

TEST_CASE("A profile decides what stops sight and what stops feet, as the project's ini has it") {
  const auto verdicts = [](const std::string& profile, const std::string& more = "") {
    MapWriter out = map_with_floor();
    out.block("Wall", {480, 0, 0}, {500, 400, 400}, out.profile(profile));
    const MapProject project(out.map());
    project.write("Config/DefaultEngine.ini", R"([/Script/Engine.CollisionProfile]
+DefaultChannelResponses=(Channel=ECC_GameTraceChannel1,Name="Eyes",DefaultResponse=ECR_Ignore)
+Profiles=(Name="Hedge",CollisionEnabled=QueryOnly,CustomResponses=((Channel="Eyes"),(Channel="Pawn",Response=ECR_Overlap))))");
    const LevelPtr level = project.level(more);
    return fmt::format("{} {}", stops(level->world), stops(level->walked()));
  };
  CHECK(verdicts("BlockAll") == "true true");
  CHECK(verdicts("InvisibleWall") == "false true");
  CHECK(verdicts("NoCollision") == "false false");
  CHECK(verdicts("Hedge", R"(, "channel": "Eyes")") == "true false");
  CHECK(verdicts("BlockAll", R"(, "channel": "Eyes")") == "false true");
  CHECK_THAT(refusal([&] { verdicts("BlockAll", R"(, "channel": "Eye")"); }), has("Eyes"));
}

TEST_CASE("A complex trace meets a mesh's triangles, or those that the user exported") {
  MapWriter out = map_with_floor();
  out.block("Wall", {450, 0, 0}, {550, 400, 400}, "", "Sail");
  const MapProject project(out.map());
  CHECK_THAT(said(project.level()->findings), has("/Game/Sail") && has("is not in the project"));
  project.write("sail.obj", "v 0 -50 -50\nv 0 50 -50\nv 0 -50 50\nf 1 2 3\n");
  const LevelPtr exported = project.level(R"(, "meshes": {"Sail": "sail.obj"})");
  CHECK((exported->findings.empty() && stops(exported->world, 100, 200) &&
         !stops(exported->world, 300, 200)));
  project.write("Content/Sail.uasset",
                "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n");
  CHECK_THAT(said(project.level()->findings), has("LFS"));
  project.write("Content/Sail.uasset", static_mesh_asset("Sail"));
  CHECK(stops(project.level()->world, 100, 200));
  const LevelPtr complex = project.level(R"(, "trace": "complex")");
  CHECK((!stops(complex->world, 100, 200) && stops(complex->world, 300, 200) &&
         stops(complex->walked(), 100, 200)));
}

/// A mesh with no simple shapes and one triangle, as UE 5.0 lays it out. Method 3 is Oodle.
static std::string ue5_mesh_asset(char method) {
  const auto element = [](const char* name, const char* attribute, int type,
                          const std::string& items) {
    const int count = std::string(name) == "Triangles" ? 1 : 3;
    return stored_string(name) + bytes_of(1, count, (1 << count) - 1, 0, count, 1) +
           stored_string(attribute) +
           bytes_of(type, 1, count, 1, 1, 4, static_cast<int>(items.size() / 4)) + items +
           std::string(type == 1 ? 16 : 8, '\0');
  };
  const std::string mesh = bytes_of(3) +
                           element("Vertices", "Position", 1,
                                   bytes_of(0.F, -50.F, -50.F, 0.F, 50.F, -50.F, 0.F, 50.F, 50.F)) +
                           element("VertexInstances", "VertexIndex", 4, bytes_of(2, 0, 1)) +
                           element("Triangles", "VertexInstanceIndex", 4, bytes_of(0, 1, 2));
  constexpr std::size_t payload_at = 9000;
  MapWriter out;
  out.add("StaticMesh", "Sail", 0,
          out.structs("SourceModels", "StaticMeshSourceModel",
                      {out.reference("StaticMeshDescriptionBulkData", 4)}),
          std::string(10, '\0'));
  out.add("StaticMeshDescriptionBulkData", "Bulk", 3, "",
          std::string(40, '\0') + bytes_of(mesh.size(), payload_at));
  std::string bytes = out.map();
  bytes.resize(payload_at + 64);
  bytes[payload_at + 8] = method;
  return bytes + mesh;
}

TEST_CASE("UE5's triangles are read if they are not packed, and named if they are") {
  MapWriter out;
  out.block("Wall", {450, 0, 0}, {550, 400, 400}, "", "Sail");
  const MapProject project(out.map());
  project.write("Content/Sail.uasset", ue5_mesh_asset(0));
  const LevelPtr level = project.level(R"(, "trace": "complex")");
  CHECK(
      (level->findings.empty() && !stops(level->world, 100, 200) && stops(level->world, 300, 200)));
  project.write("Content/Sail.uasset", ue5_mesh_asset(3));
  CHECK_THAT(said(project.level(R"(, "trace": "complex")")->findings), has("Oodle"));
  CHECK(project.level()->findings.empty());
}

TEST_CASE("A map whose floor could not be read says so when it is refused") {
  MapWriter out;
  out.block("Floor", {0, 0, -20}, {1000, 400, 0}, "", "Slab");
  CHECK_THAT(said(MapProject(out.map()).sight().findings), has("no floor") && has("/Game/Slab"));
}

TEST_CASE("A component is placed by its parent, and a sublevel by its transform") {
  MapWriter out;
  const int parent = out.actor("Actor", "Pivot", "SceneComponent",
                               out.vector("RelativeRotation", {0, 90, 0}, "Rotator") +
                                   out.vector("RelativeScale3D", {2, 2, 2}));
  out.block("Child", {100, -10, 0}, {200, 10, 50}, out.reference("AttachParent", parent + 1));
  MapWriter top;
  top.sublevel("/Game/Sub.Sub", {0, 0, 1000});
  const MapProject project(top.map());
  project.write("Content/Sub.umap", out.map());
  const Aabb bounds = project.level()->world.bounds();
  CHECK_THAT(length(bounds.low - Vec3{-20, 200, 1000}) + length(bounds.high - Vec3{20, 400, 1100}),
             near(0, 1e-4));
}

TEST_CASE("Circles of parents and of levels are named, and the rest of the map is read") {
  MapWriter out = map_with_floor();
  out.block("Knot", {0, 0, 0}, {9, 9, 9}, out.reference("AttachParent", 6));
  out.sublevel("/Game/M.M");
  const LevelPtr level = MapProject(out.map()).level();
  CHECK(level->names == std::vector<std::string>{"Floor"});
  CHECK_THAT(said(level->findings), has("in a circle") && has("holds itself"));
}

TEST_CASE("A map that is cut short or has a wrong byte gives a level or a located error") {
  MapWriter out = map_with_floor();
  out.instances({{0, 0, 50}, {300, 0, 50}});
  out.guard("Guard", {105, 205, 88}, {{305, 205, 0}, {905, 205, 0}});
  out.navmesh({{{100, 100, 10}, {300, 100, 10}, {100, 300, 10}}});
  const std::string sound = out.map();
  CHECK(MapProject(sound).level()->triangles == 36);
  Random random(4);
  int refused = 0;
  for (int trial = 0; trial < 300; ++trial) {
    std::string bytes = sound;
    bytes[random.below(bytes.size())] =
        static_cast<char>(trial % 2 == 0 ? 0x7F : random.below(256));
    if (trial % 10 == 0) bytes.resize(random.below(bytes.size()));
    const std::string fault = refusal([&] { std::ignore = MapProject(bytes).level(); });
    CHECK((fault.empty() || fault.find("M.umap") != std::string::npos));
    refused += fault.empty() ? 0 : 1;
  }
  CHECK(refused > 10);
}

TEST_CASE("A map's guard is an observer that walks its patrol, and a scenario can change it") {
  const MapProject project(sample_map("guard"));
  const Ran ran = project.sight();
  CHECK(ran.text("/observers/Guard/eye") == "[105, 205, 152]");
  // 2 m to the first waypoint and a lap of 12 m at 6 m/s, with two half turns at 360° a second.
  CHECK_THAT(ran.number("/duration"), near(14.0 / 6 + 1, 0.1));
  CHECK_THAT(project.sight({"guards/Gu*/speed=200"}).number("/duration"), near(8, 0.1));
  CHECK_THAT(project.sight({"guards/Gu*/speed=200", "guards/Gu*/wait=2"}).number("/duration"),
             near(8 + 3 * 2, 0.1));
  CHECK(project.sight({R"(guards={"Guard": null})", "exposure/samples=1"}).text("/observers") ==
        "{}");
  CHECK_THAT(said(project.sight({"guards/Gard/speed=1"}).findings), has("no guard"));
}

/// Of a guard whose one property `Patrol` refers to this actor.
static std::vector<Vec3> patrol_from(MapWriter& out, int first) {
  out.add("/Script/AIModule.PawnSensingComponent", "Eyes",
          out.actor("Character", "Guard", "CapsuleComponent", "", out.reference("Patrol", first)),
          "");
  return MapProject(out.map()).level()->map.value_or(MapContents()).guards.at(0).patrol;
}

TEST_CASE("A patrol follows a chain of waypoints once round, and a spline along its curve") {
  MapWriter chain;
  // They are exports 3, 5 and 7.
  for (const int next : {7, 3, 5})
    chain.actor("TargetPoint", "P", "SceneComponent",
                chain.vector("RelativeLocation", {1.0 * next, 0, 0}),
                chain.reference("Next", next));
  CHECK(patrol_from(chain, 3) == std::vector<Vec3>{{7, 0, 0}, {5, 0, 0}, {3, 0, 0}});

  MapWriter out;
  const std::string mode =
      out.tag("InterpMode", {"Byte", {{"EInterpCurveMode"}}}, out.name("CIM_CurveUser"));
  const std::string points = out.structs(
      "Points", "InterpCurvePointVector",
      {mode + out.vector("LeaveTangent", {0, 800, 0}),
       mode + out.vector("OutVal", {400, 0, 0}) + out.vector("ArriveTangent", {0, -800, 0})});
  const std::string curves = out.tag(
      "SplineCurves", {"Struct", {{"SplineCurves"}}},
      out.tag("Position", {"Struct", {{"InterpCurveVector"}}}, points + out.end()) + out.end());
  const std::vector<Vec3> patrol =
      patrol_from(out, out.actor("Actor", "Path", "SplineComponent",
                                 curves + out.vector("RelativeLocation", {0, 0, 9})));
  // Halfway, a Hermite curve is off its chord by an eighth of the difference of its tangents.
  REQUIRE(patrol.size() == 5);
  CHECK((patrol[2] == Vec3{200, 200, 9} && patrol[4] == Vec3{400, 0, 9}));
}

TEST_CASE("Each instance of a level is placed by its own actor") {
  MapWriter out;
  for (const double z : {100.0, 500.0})
    out.actor("LevelInstance", "Room", "SceneComponent", out.vector("RelativeLocation", {0, 0, z}),
              out.tag("WorldAsset", {"SoftObject"}, out.name("/Game/Room.Room") + bytes_of(0)));
  const MapProject project(out.map());
  project.write("Content/Room.umap", sample_map(""));
  const Aabb bounds = project.level()->world.bounds();
  CHECK_THAT(length(bounds.low - Vec3{0, 0, 80}) + length(bounds.high - Vec3{1000, 400, 500}),
             near(0, 1e-4));
}

TEST_CASE("A scenario names a map's actors as observers, points and regions") {
  MapWriter out = map_with_floor();
  out.guard("Guard", {105, 205, 88}, {{305, 205, 0}, {905, 205, 30}});
  out.actor(
      "TriggerBox", "Vault", "BoxComponent",
      out.vector("RelativeLocation", {700, 200, 100}) + out.vector("BoxExtent", {100, 50, 50}));
  const Ran ran = MapProject(out.map()).sight(
      {R"(observers=[{"name": "o", "location": "Point2", "far_angle": 360, "far_distance": 900}, {"nodes": "Guard", "far_angle": 9, "far_distance": 9}])",
       R"(regions=[{"name": "r", "actor": "Vault"}])",
       R"(players=[{"name": "p", "route": {"speed": 100, "points": ["Point1", "Point2"]}}])"});
  CHECK(ran.text("/observers/o/eye") == "[905, 205, 170]");
  CHECK(ran.text("/observers/Guard/eye") == "[105, 205, 170]");
  CHECK(ran.number("/regions/r/floor_area") == 200 * 100);
  CHECK(ran.number("/duration") == 6);
}

}  // namespace hitcheck::test
