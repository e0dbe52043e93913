// Writes a glTF file for a test, with its data in a file beside it.
#pragma once

#include "assets/scene_file.h"
#include "support/asset_writer.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

struct GltfWriter {
  enum Component : std::uint16_t { u8 = 5121, i16 = 5122, u16 = 5123, f32 = 5126 };

  /// `members` are those of the root, but for its asset and data.
  explicit GltfWriter(const std::string& members)
      : json(Json::parse(R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "t.bin"}], )" +
                         members + "}")) {}

  /// Each returns the index of what it adds.
  std::size_t view(const std::string& bytes) {
    json["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", data.size()}, {"byteLength", bytes.size()}});
    data += bytes;
    data.resize((data.size() + 3) / 4 * 4);
    json["buffers"][0]["byteLength"] = data.size();
    return json["bufferViews"].size() - 1;
  }
  std::size_t accessor(const char* type, Component component, std::size_t count,
                       std::optional<std::size_t> in_view = std::nullopt) {
    Json entry{{"type", type}, {"componentType", static_cast<int>(component)}, {"count", count}};
    if (in_view) entry["bufferView"] = *in_view;
    json["accessors"].push_back(entry);
    return json["accessors"].size() - 1;
  }
  std::size_t floats(const char* type, std::size_t count, const std::vector<float>& numbers) {
    std::string bytes;
    for (const float number : numbers) bytes += bytes_of(number);
    return accessor(type, f32, count, view(bytes));
  }

  /// At one centimetre to the unit.
  [[nodiscard]] SceneFile read(ScenePart part = ScenePart::meshes) const {
    const Workspace folder;
    folder.write(data_file, data);
    return *load_scene_file(Loader(), folder.write("t.gltf", json.dump()), part, 1);
  }
  [[nodiscard]] std::string fault(ScenePart part = ScenePart::meshes) const {
    return refusal([&] { std::ignore = read(part); });
  }

  Json json;
  std::string data;
  std::string data_file = "t.bin";
};

/// A node "floor", whose mesh is accessor 0: a triangle that faces up, with sides of 3 along the
/// engine's Y and 4 along X.
inline GltfWriter gltf_floor() {
  GltfWriter file(R"("nodes": [{"name": "floor", "mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}])");
  file.floats("VEC3", 3, {0, 0, 0, 0, 0, 3, 4, 0, 0});
  return file;
}

/// In the world.
inline std::vector<Vec3> placed_vertices(const PlacedMesh& placed) {
  std::vector<Vec3> vertices;
  vertices.reserve(placed.mesh->vertices.size());
  for (const Vec3 vertex : placed.mesh->vertices) vertices.push_back(placed.transform * vertex);
  return vertices;
}

}  // namespace hitcheck::test
