// Other people's maps, against what an independent reader found in them.
#include <fmt/core.h>

#include "geometry/convex.h"
#include "support/check.h"
#include "support/workspace.h"
#include "unreal/levels/map_tails.h"
#include "unreal/levels/read_map.h"

namespace hitcheck::test {

static Vec3 json_point(const Json& numbers) {
  return {numbers.at(0).get<double>(), numbers.at(1).get<double>(), numbers.at(2).get<double>()};
}

static void check_bounds(const Aabb& box, const Json& expected, double within = 0.02) {
  CHECK_THAT(length(box.low - json_point(expected.at(0))), near(0, within));
  CHECK_THAT(length(box.high - json_point(expected.at(1))), near(0, within));
}

static UnrealMap real_map(const fs::path& file, const std::string& channel = "Visibility") {
  return read_map(Loader(), FileRef::from_argument(file),
                  {channel, false, [](const std::string& /*path*/) { return nullptr; }});
}

static std::map<std::string, Aabb> bounds_by_actor(const UnrealMap& map) {
  std::map<std::string, Aabb> bounds;
  for (const MapSolid& solid : map.solids) {
    if (solid.blocks.sight) bounds[solid.actor].add(bounds_of(solid.body));
  }
  return bounds;
}

static void check_actors(const MapContents& map, const Json& expected) {
  const auto named = [&](const std::string& label) {
    const auto found = std::ranges::find(map.actors, label, &MapActor::label);
    REQUIRE(found != map.actors.end());
    return *found;
  };
  for (const auto& [type, count] : expected.at("actors_by_class").items())
    CHECK(std::ranges::count(map.actors, type, &MapActor::class_name) == count.get<int>());
  for (const auto& [label, own] : expected.at("folders_and_tags").items())
    CHECK(named(label).folder == own.at("folder").get<std::string>());
  for (const Json& own : expected.at("volumes"))
    check_bounds(named(own.at("name").get<std::string>()).volume, own.at("bounds"));
  for (const Json& own : expected.at("player_starts"))
    CHECK_THAT(length(named(own.at("name").get<std::string>()).place.origin -
                      json_point(own.at("location"))),
               near(0, 0.02));
}

static void check_guard(const MapContents& map, const Json& pawn, bool is_from_4_7) {
  const auto guard =
      std::ranges::find(map.guards, pawn.at("name").get<std::string>(), &Guard::label);
  REQUIRE(guard != map.guards.end());
  CHECK_THAT(length(guard->eye - Vec3{0, 0, 64} - json_point(pawn.at("location"))), near(0, 0.02));
  CHECK_THAT(guard->yaw, near(pawn.at("yaw").get<double>(), 0.01));
  // The other reader gives the engine's defaults there, but the guard's Blueprint stores its own.
  CHECK(guard->range == (is_from_4_7 ? 1000 : pawn.at("sight").at(0).at("range").get<double>()));
  CHECK(guard->half_angle ==
        (is_from_4_7 ? 40 : pawn.at("sight").at(0).at("half_angle").get<double>()));
  const Json& points = pawn.at("routes").at(0).at("points");
  REQUIRE(guard->patrol.size() == points.size());
  for (std::size_t i = 0; i < points.size(); ++i)
    CHECK_THAT(length(guard->patrol[i] - json_point(points.at(i))), near(0, 0.02));
}

static void check_views(const fs::path& file, const Json& expected) {
  Json observers = Json::array();
  for (const Json& own : expected.at("eyes"))
    observers.push_back(Json::object({{"name", std::to_string(observers.size())},
                                      {"location", own.at("eye")},
                                      {"far_angle", 360},
                                      {"far_distance", own.at("range")}}));
  const Ran ran =
      Workspace().run(one_line(Json::object({{"version", 2},
                                             {"kind", "sight"},
                                             {"level", Json::object({{"file", to_utf8(file)}})},
                                             {"observers", observers}})));
  for (std::size_t i = 0; i < observers.size(); ++i)
    CHECK_THAT(ran.number(fmt::format("/observers/{}/exact/area", i)) /
                   expected.at("eyes").at(i).at("area").get<double>(),
               near(1, 0.002));
  if (expected.at("navmesh").is_null()) return;
  CHECK(ran.at("/map/navmesh_corners") == expected.at("navmesh").at("points"));
  CHECK(ran.at("/map/navmesh_corners_on_floor") == expected.at("navmesh").at("on_floor"));
}

TEST_CASE(
    "Real maps have the actors, bounds, views, navmeshes and guards that another reader finds") {
  const auto folder = shared_path("real/unreal-levels");
  if (!folder) return;
  const Json all = Json::parse(read_bytes({*folder / "expected.json", {}}));
  for (const auto& [name, expected] : all.at("levels").items()) {
    INFO(name);
    const UnrealMap map = real_map(*folder / name);
    CHECK(map.contents.actors.size() == expected.at("actors").get<std::size_t>());
    std::map<std::string, Aabb> bounds = bounds_by_actor(map);
    CHECK(bounds.size() == expected.at("blocking_actors").get<std::size_t>());
    for (const auto& [actor, own] : expected.at("actor_bounds").items())
      check_bounds(bounds[actor], own, 1);
    check_actors(map.contents, expected);
    for (const Json& pawn : expected.at("pawns"))
      check_guard(map.contents, pawn, expected.at("engine") == Json("4.7"));
    check_views(*folder / name, expected);
  }
  const fs::path stencil = *folder / "stencil/Content/Level/Map_1.umap";
  CHECK(bounds_by_actor(real_map(stencil, "ObstacleTrace")).size() == 12);
  const Ran audit = Workspace().run(
      R"({"version": 2, "kind": "sight", "grid": {"cell": 100}, "audit": {"positions": 5}, "level": {"channel": "ObstacleTrace"},
      "observers": [{"name": "o", "location": "Player Start", "far_angle": 90, "far_distance": 2000, "far_casts": 20}]})",
      {"level/file=" + to_utf8(stencil)});
  CHECK(audit.number("/audit/trials") == 20);
}

TEST_CASE("Real meshes of each of UE4's formats have their triangles, and face outward") {
  const auto folder = shared_path("real/unreal-levels");
  if (!folder) return;
  const Json all = Json::parse(read_bytes({*folder / "expected.json", {}}));
  for (const auto& [name, expected] : all.at("loose").items()) {
    INFO(name);
    const Loader loader;
    const FileRef file = FileRef::from_argument(*folder / name);
    ObjectGraph graph(loader, file);
    OpenPackage& package = graph.open(file);
    Mesh mesh;
    for (int index = 1; index <= std::ssize(package.asset.package.exports()); ++index) {
      const ObjectRef object{&package, index};
      if (object.header().class_name == "StaticMesh") mesh = *triangles_of({object});
      if (object.header().class_name == "LandscapeHeightfieldCollisionComponent")
        mesh.append(transformed(
            read_heightfield(graph.values_of(object)),
            transform_of(pose_of_component(graph, graph.resolve(package, object.header().outer),
                                           {object.header().name}))));
    }
    CHECK(mesh.faces.size() == expected.at("triangles").get<std::size_t>());
    check_bounds(bounds_of(mesh.vertices),
                 expected.at(expected.contains("bounds") ? "bounds" : "world_bounds"));
    double volume = 0;
    for (const Mesh::Face& face : mesh.faces)
      volume += dot(mesh.vertices[face[0]], area_normal(mesh.triangle(face))) / 6;
    if (expected.contains("signed_volume"))
      CHECK_THAT(volume / expected.at("signed_volume").get<double>(), near(1, 1e-4));
  }
}

}  // namespace hitcheck::test
