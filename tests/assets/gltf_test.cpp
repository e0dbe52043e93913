#include "assets/gltf_writer.h"
#include "assets/scene_file.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

/// One triangle, and two rotation keys: none, then a quarter turn about the file's Y.
static SceneFile gltf_of(ScenePart part, const std::string& change = "{}") {
  const Workspace folder;
  const std::array<float, 19> numbers{0, 0, 0, 1, 0, 0, 0,           2, 3,          0,
                                      1, 0, 0, 0, 1, 0, 0.70710678F, 0, 0.70710678F};
  folder.write("data 1.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
  const Setting file = setting_of(R"({"asset": {"version": "2.0"},
    "buffers": [{"uri": "data%201.bin", "byteLength": 76}], "bufferViews": [{"buffer": 0, "byteLength": 76}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR"},
      {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC4"}],
    "images": [{"uri": "missing.png"}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "nodes": [{"name": "arm", "translation": [1, 2, 3], "children": [1]}, {"name": "hand", "mesh": 0, "scale": [2, 1, 1]}],
    "animations": [{"name": "turn", "samplers": [{"input": 1, "output": 2}],
      "channels": [{"sampler": 0, "target": {"node": 0, "path": "rotation"}}]}]})");
  return *load_scene_file(
      Loader(), folder.write("t.gltf", pretty(file.overlaid(setting_of(change)).to_json())), part);
}

TEST_CASE("glTF nodes come into engine space, from parts or from a matrix") {
  for (const char* change :
       {"{}", R"({"nodes": {"arm": {"matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 1,2,3,1]}}})"}) {
    const PlacedMesh placed = gltf_of(ScenePart::meshes, change).meshes.at(0);
    CHECK(placed.name == "hand");
    CHECK(placed.transform * placed.mesh->vertices[1] == Vec3{300, 300, 200});
    CHECK(placed.transform * placed.mesh->vertices[2] == Vec3{100, 600, 400});
  }
}

TEST_CASE("A glTF turn about its Y is a negative yaw") {
  // It takes the file's X to its -Z, which is the engine's -Y.
  const auto yaw_midway = [](const std::string& change) {
    return rotator_of(gltf_of(ScenePart::animation, change).clips.at(0).motions.at(0).at(0.5).axes)
        .yaw;
  };
  CHECK_THAT(yaw_midway("{}"), near(-45, 1e-5));
  CHECK(yaw_midway(R"({"animations": {"0": {"samplers": {"0": {"interpolation": "STEP"}}}}})") ==
        0);
}

TEST_CASE("Each GPU instance of a glTF mesh is placed") {
  const SceneFile model = gltf_of(
      ScenePart::meshes,
      R"({"nodes": {"hand": {"extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}}}})");
  REQUIRE(model.meshes.size() == 3);
  CHECK(model.meshes[1].transform.origin == Vec3{300, 300, 200});
}

TEST_CASE("Quantized glTF positions are decoded") {
  // The float 1 has the upper half 16256, and it is the second vertex's second short.
  const SceneFile model = gltf_of(
      ScenePart::meshes,
      R"({"extensionsRequired": ["KHR_mesh_quantization"], "bufferViews": {"0": {"byteStride": 12}},
    "accessors": {"0": {"componentType": 5122, "normalized": true}}})");
  CHECK(length(model.meshes.at(0).mesh->vertices.at(1) - Vec3{0, 0, 100 * 16256.0 / 32767}) < 1e-9);
}

TEST_CASE("Damage that tinygltf lets through is refused") {
  const auto fault = [](const std::string& change) {
    return refusal([&] { gltf_of(ScenePart::meshes, change); });
  };
  CHECK_THAT(fault(R"({"accessors": {"0": {"count": 9}}})"), has("past the end"));
  CHECK_THAT(fault(R"({"nodes": {"hand": {"children": [0]}}})"), has("loop"));
  CHECK_THAT(fault(R"({"nodes": {"hand": {"mesh": 4}}})"), has("meshes[4]"));
  CHECK_THAT(fault(R"({"nodes": {"arm": {"translation": ["1", 2, 3]}}})"),
             has("nodes[0].translation"));
  CHECK_THAT(fault(R"({"buffers": {"0": {"uri": "data 2.bin"}}})"),
             has("no such file") && has("data 1.bin"));
  CHECK_THAT(fault(R"({"extensionsRequired": ["EXT_unheard_of"]})"), has("without that extension"));
  CHECK(fault(R"({"extensionsRequired": ["EXT_texture_webp"]})").empty());
}

TEST_CASE("A cubic track follows the Hermite formula") {
  // Midway: (p0 + p1) / 2 + duration * (out0 - in1) / 8.
  const Track<Vec3> track{
      Interpolation::cubic, {1, 3}, {{}, {0, 0, 0}, {8, 0, 0}, {0, 4, 0}, {10, 0, 0}, {}}};
  CHECK(length(track.at(2) - Vec3{7, -1, 0}) < 1e-12);
  CHECK(track.at(9) == Vec3{10, 0, 0});
}

TEST_CASE("A real GLB file has its clips") {
  const auto path = shared_path("real/characters/kaykit_knight.glb");
  if (!path) return;
  CHECK_FALSE(load_scene_file(Loader(), {*path, {}}, ScenePart::animation)->clips.empty());
}

TEST_CASE("A whole number of glTF may be written with a fraction of zero") {
  GltfWriter file = gltf_floor();
  Json flat = file.json.flatten();
  for (Json& value : flat) {
    if (value.is_number()) value = value.get<double>();
  }
  file.json = flat.unflatten();
  REQUIRE_THAT(file.json.dump(), has(R"("count":3.0)"));
  CHECK(placed_vertices(file.read().meshes.at(0)) == std::vector<Vec3>{{}, {0, 3, 0}, {4, 0, 0}});
  file.json["nodes"][0]["mesh"] = 0.5;
  CHECK_THAT(file.fault(), has("nodes[0].mesh must be a whole number"));
}

TEST_CASE("A glTF buffer is found by its URI, and may be longer than it says") {
  GltfWriter file = gltf_floor();
  file.data_file = "a+b c 5%.bin";
  for (const char* uri : {"a+b%20c%205%25.bin", "a%2bb c 5%.bin"}) {
    file.json["buffers"][0]["uri"] = uri;
    CHECK(file.fault().empty());
  }
  file.data += "padding";
  CHECK(file.read().meshes.at(0).mesh->vertices.at(2) == Vec3{4, 0, 0});
  file.data.resize(35);
  CHECK_THAT(file.fault(), has("35 of 36 bytes"));
  // 33 zeros, then 00 80 3F, which end the float 1.
  file.json["buffers"][0]["uri"] = "data:model/x;base64," + std::string(44, 'A') + "AIA/";
  CHECK(file.read().meshes.at(0).mesh->vertices.at(2) == Vec3{0, 1, 0});
}

TEST_CASE("The indices of a glTF primitive may be sparse values over zeros") {
  GltfWriter file = gltf_floor();
  const std::size_t indices = file.accessor("SCALAR", GltfWriter::u8, 3);
  const Json sparse{{"count", 2},
                    {"indices", {{"bufferView", file.view("\1\2")}, {"componentType", 5121}}},
                    {"values", {{"bufferView", file.view("\2\1")}}}};
  file.json["accessors"][indices]["sparse"] = sparse;
  file.json["meshes"][0]["primitives"][0]["indices"] = indices;
  const MeshPtr mesh = file.read().meshes.at(0).mesh;
  // The corners 0, 2, 1 turn the floor over.
  CHECK(area_normal(mesh->triangle(mesh->faces.at(0))) == Vec3{0, 0, -12});
}

TEST_CASE("A small glTF file that declares too much is refused before it is read") {
  // The data's file is missing, so any reading would give another fault.
  GltfWriter file = gltf_floor();
  file.data_file = "elsewhere.bin";
  const std::size_t huge = file.accessor("VEC3", GltfWriter::f32, 9'000'000);
  SECTION("meshes that share an accessor") {
    for (std::size_t i = 1; i <= 40; ++i) {
      file.json["meshes"][i]["primitives"][0]["attributes"]["POSITION"] = huge;
      file.json["nodes"][i]["mesh"] = i;
    }
    CHECK_THAT(file.fault(), has("120000001 triangles, and the limit is 20000000"));
  }
  SECTION("instances") {
    file.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["SCALE"] = huge;
    file.json["accessors"][0]["count"] = 9;
    CHECK_THAT(file.fault(), has("27000000 triangles"));
  }
  SECTION("channels that share their keys") {
    Json& clip = file.json["animations"][0];
    clip["samplers"][0] = {{"input", 0}, {"output", huge}};
    for (std::size_t i = 0; i < 3; ++i)
      clip["channels"][i] =
          Json::parse(R"({"sampler": 0, "target": {"node": 0, "path": "scale"}})");
    CHECK_THAT(file.fault(ScenePart::animation), has("27000000 keys, and the limit is 20000000"));
  }
}

}  // namespace hitcheck::test
