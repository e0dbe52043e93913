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

/// Its clip "slash" has one channel, from nothing at 0 s to (6, 0, 0) at 2 s.
static SceneFile animated_through(const std::string& pointer) {
  GltfWriter file(R"("extensionsRequired": ["KHR_animation_pointer"], "nodes": [{}, {}],
    "animations": [{"name": "slash", "samplers": [{"input": 0, "output": 1}],
      "channels": [{"sampler": 0, "target": {"path": "pointer",
        "extensions": {"KHR_animation_pointer": {"pointer": ")" +
                  pointer + R"("}}}}]}])");
  file.floats("SCALAR", 2, {0, 2});
  file.floats("VEC3", 2, {0, 0, 0, 6, 0, 0});
  return file.read(ScenePart::animation);
}

TEST_CASE("A glTF animation pointer moves the node that it points into") {
  const SceneFile scene = animated_through("/nodes/1/translation");
  CHECK(scene.clips.at(0).duration == 2);
  CHECK(scene.clips.at(0).motions.at(1).at(0.5).origin == Vec3{1.5, 0, 0});
  CHECK(scene.findings.empty());
  CHECK(animated_through("/nodes/0/scale").clips.at(0).motions.at(0).scale.at(1) == Vec3{3, 0, 0});
  CHECK_THAT(refusal([] { animated_through("/nodes/2/scale"); }), has("nodes[2]"));
}

TEST_CASE(
    "A glTF channel that moves no node counts for its clip's length, and a shape's is named") {
  const SceneFile glowing = animated_through("/materials/0/emissiveFactor");
  CHECK(glowing.clips.at(0).duration == 2);
  CHECK(glowing.findings.empty());
  const SceneFile morphing = animated_through("/nodes/1/weights");
  CHECK(morphing.clips.at(0).motions.empty());
  CHECK_THAT(said(morphing.findings), has("unplayed-channel") && has("\"slash\""));
}

TEST_CASE("A mesh that a glTF file hides is kept, and named in a warning") {
  GltfWriter file = gltf_floor();
  file.json.update(
      Json::parse(R"({"extensionsRequired": ["KHR_node_visibility", "KHR_node_selectability"],
    "nodes": [{"name": "floor", "mesh": 0, "extensions": {"KHR_node_visibility": {}}},
      {"name": "fence", "mesh": 0, "extensions": {"KHR_node_visibility": {"visible": true}}},
      {"name": "bounds", "children": [1], "extensions": {"KHR_node_visibility": {"visible": false}}}]})"));
  const SceneFile scene = file.read();
  CHECK(scene.meshes.size() == 2);
  CHECK_THAT(said(scene.findings),
             has("hidden-mesh") && has("fence") && !has("floor") && !has("bounds"));
  file.json["nodes"][2].erase("extensions");
  CHECK(file.read().findings.empty());
}

}  // namespace hitcheck::test
