#include "assets/gltf_writer.h"

namespace hitcheck::test {

TEST_CASE("A glTF mesh has the morph weights of its node, or else its own") {
  GltfWriter file = gltf_floor();
  const std::size_t lift = file.floats("VEC3", 3, {0, 2, 0, 0, 2, 0, 0, 2, 0});
  const std::size_t stretch = file.floats("VEC3", 3, {0, 0, 0, 0, 0, 0, 8, 0, 0});
  file.json["meshes"][0]["primitives"][0]["targets"] = {{{"POSITION", lift}},
                                                        {{"POSITION", stretch}}};
  CHECK(placed_vertices(file.read().meshes.at(0)).at(2) == Vec3{4, 0, 0});
  file.json["meshes"][0]["weights"] = {1, 0.5};
  file.json["nodes"][1] = {{"mesh", 0}, {"weights", {-1, 0}}};
  const SceneFile scene = file.read();
  CHECK(placed_vertices(scene.meshes.at(0)) == std::vector<Vec3>{{0, 0, 2}, {0, 3, 2}, {8, 0, 2}});
  CHECK(placed_vertices(scene.meshes.at(1)).at(2) == Vec3{4, 0, -2});
  file.json["accessors"][lift]["count"] = 2;
  CHECK_THAT(file.fault(), has("counts of vertices"));
}

TEST_CASE("Its joints place a skinned glTF mesh, and its node does not") {
  GltfWriter file = gltf_floor();
  file.json.update(Json::parse(R"({"skins": [{"joints": [1, 2]}], "nodes": [
    {"mesh": 0, "skin": 0, "translation": [900, 0, 0]},
    {"translation": [50, 0, 0], "children": [2]}, {"translation": [0, 8, 0], "scale": [2, 2, 2]}]})"));
  // The first vertex follows joint 0, the second joint 1, and the third both, through two sets.
  const auto attribute = [&](const char* name, std::size_t accessor) {
    file.json["meshes"][0]["primitives"][0]["attributes"][name] = accessor;
  };
  attribute("JOINTS_0", file.accessor("VEC4", GltfWriter::u8, 3, file.view(bytes_of(0, 1, 0))));
  attribute("WEIGHTS_0", file.floats("VEC4", 3, {1, 0, 0, 0, 1, 0, 0, 0, 0.75, 0, 0, 0}));
  attribute("JOINTS_1", file.accessor("VEC4", GltfWriter::u8, 3, file.view(bytes_of(9, 9, 1))));
  attribute("WEIGHTS_1", file.floats("VEC4", 3, {0, 0, 0, 0, 0, 0, 0, 0, 0.25, 0, 0, 0}));
  // The third is 3/4 of (54, 0, 0) and 1/4 of (58, 0, 8).
  CHECK(placed_vertices(file.read().meshes.at(0)) ==
        std::vector<Vec3>{{50, 0, 0}, {50, 6, 8}, {55, 0, 2}});

  SECTION("the inverses of the joints' own places leave it as it was bound") {
    const std::size_t inverses =
        file.floats("MAT4", 2, {1,   0, 0, 0, 0, 1,   0, 0, 0, 0, 1,   0, -50, 0,  0, 1,
                                0.5, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, 0.5, 0, -25, -4, 0, 1});
    file.json["skins"][0]["inverseBindMatrices"] = inverses;
    CHECK(placed_vertices(file.read().meshes.at(0)) == std::vector<Vec3>{{}, {0, 3, 0}, {4, 0, 0}});
  }
  SECTION("a floor that its joints mirror still faces up") {
    file.json["nodes"][1]["scale"] = {-1, 1, 1};
    const MeshPtr mesh = file.read().meshes.at(0).mesh;
    CHECK(area_normal(mesh->triangle(mesh->faces.at(0))).z == 30);
  }
  SECTION("a joint that the skin lacks is refused") {
    file.json["skins"][0]["joints"].erase(1);
    CHECK_THAT(file.fault(), has("uses joint 1, but its skin has 1"));
  }
}

}  // namespace hitcheck::test
