#include <cstdint>
#include <string>

#include "support/asset_writer.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

/// One triangle that faces up, with sides of 4 and 3 m along X and Y.
static std::string triangle_glb() {
  std::string json =
      R"({"asset":{"version":"2.0"},"buffers":[{"byteLength":36}],)"
      R"("bufferViews":[{"buffer":0,"byteLength":36}],)"
      R"("accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],)"
      R"("meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"nodes":[{"mesh":0}]})";
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto chunk = [](const std::string& type, const std::string& data) {
    return bytes_of(static_cast<std::uint32_t>(data.size())) + type + data;
  };
  const std::string chunks =
      chunk("JSON", json) +
      chunk({"BIN\0", 4}, bytes_of(0.0F, 0.0F, 0.0F, 0.0F, 0.0F, 3.0F, 4.0F, 0.0F, 0.0F));
  return "glTF" + bytes_of(2U, static_cast<std::uint32_t>(12 + chunks.size())) + chunks;
}

TEST_CASE("A GLB file is read whole, and every truncation of it is refused") {
  const Workspace folder;
  const auto floor_of = [&](const std::string& bytes) {
    folder.write("level.glb", bytes);
    return folder.run(
        R"({"version": 1, "kind": "sight", "level": {"file": "level.glb"}, "grid": {"cell": 100},
      "observers": [{"name": "o", "location": [50, 50, 170], "far_angle": 90, "far_distance": 100}]})");
  };
  const std::string whole = triangle_glb();
  // The triangle holds the centres of 3 + 2 + 1 cells of 1 m².
  CHECK(floor_of(whole).number("/coverage/floor_area") == 6e4);
  for (std::size_t size = 0; size < whole.size(); ++size) {
    INFO(size << " bytes");
    const Ran cut = floor_of(whole.substr(0, size));
    CHECK(cut.status == Status::error);
    CHECK_THAT(said(cut.findings), has("level.glb") && has("bad-asset"));
  }
}

}  // namespace hitcheck::test
