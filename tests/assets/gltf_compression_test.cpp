#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include "assets/gltf_writer.h"

namespace hitcheck::test {

static std::string meshopt_attributes(const std::string& plain, std::size_t stride) {
  const std::size_t count = plain.size() / stride;
  std::string packed(meshopt_encodeVertexBufferBound(count, stride), '\0');
  meshopt_encodeVertexVersion(0);
  packed.resize(meshopt_encodeVertexBuffer(reinterpret_cast<unsigned char*>(packed.data()),
                                           packed.size(), plain.data(), count, stride));
  return packed;
}

/// A view whose only data is `packed`.
static std::size_t meshopt_view(GltfWriter& file, const std::string& packed, std::size_t count,
                                std::size_t stride, const std::string& mode,
                                const std::string& filter = "NONE",
                                const std::string& extension = "EXT_meshopt_compression") {
  const std::size_t view = file.view(packed);
  Json layout = file.json["bufferViews"][view];
  layout.update({{"count", count}, {"byteStride", stride}, {"mode", mode}, {"filter", filter}});
  file.json["bufferViews"][view] = {
      {"buffer", 1}, {"byteLength", count * stride}, {"extensions", {{extension, layout}}}};
  file.json["buffers"][1] = {{"byteLength", 1000}};
  file.json["extensionsRequired"] = Json::array({extension});
  return view;
}

/// The floor's triangle as a view that is packed, in place of the plain one.
static GltfWriter meshopt_floor(const std::string& extension = "EXT_meshopt_compression") {
  GltfWriter file = gltf_floor();
  const std::size_t view =
      meshopt_view(file, meshopt_attributes(file.data, 12), 3, 12, "ATTRIBUTES", "NONE", extension);
  file.json["accessors"][0]["bufferView"] = view;
  return file;
}

TEST_CASE("Meshopt vertices and indices are unpacked, under either extension") {
  for (const char* extension : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
    for (const std::string mode : {"TRIANGLES", "INDICES"}) {
      GltfWriter file = meshopt_floor(extension);
      const std::array<unsigned, 6> corners{0, 1, 2, 0, 2, 1};
      std::string packed(100, '\0');
      auto* out = reinterpret_cast<unsigned char*>(packed.data());
      packed.resize(mode == "INDICES"
                        ? meshopt_encodeIndexSequence(out, packed.size(), corners.data(), 6)
                        : meshopt_encodeIndexBuffer(out, packed.size(), corners.data(), 6));
      const std::size_t indices = file.accessor(
          "SCALAR", GltfWriter::u16, 6, meshopt_view(file, packed, 6, 2, mode, "NONE", extension));
      file.json["meshes"][0]["primitives"][0]["indices"] = indices;
      const MeshPtr mesh = file.read().meshes.at(0).mesh;
      CHECK(mesh->vertices == std::vector<Vec3>{{}, {0, 3, 0}, {4, 0, 0}});
      CHECK(area_normal(mesh->triangle(mesh->faces.at(0))) == Vec3{0, 0, 12});
      CHECK(area_normal(mesh->triangle(mesh->faces.at(1))) == Vec3{0, 0, -12});
    }
  }
}

TEST_CASE("Meshopt filters are undone, in animations too") {
  GltfWriter file(R"("nodes": [{}], "animations": [{
    "samplers": [{"input": 0, "output": 1}, {"input": 0, "output": 2}, {"input": 0, "output": 3}],
    "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}},
                 {"sampler": 1, "target": {"node": 0, "path": "rotation"}},
                 {"sampler": 2, "target": {"node": 0, "path": "scale"}}]}])");
  const auto key = [&](const char* type, GltfWriter::Component component, const std::string& stored,
                       const char* filter) {
    const std::size_t view = meshopt_view(file, meshopt_attributes(stored, stored.size()), 1,
                                          stored.size(), "ATTRIBUTES", filter);
    const std::size_t accessor = file.accessor(type, component, 1, view);
    file.json["accessors"][accessor]["normalized"] = component == GltfWriter::i16;
  };
  using Short = std::int16_t;
  file.floats("SCALAR", 1, {0});
  // The top byte is a power of two: 3 / 2, 5 * 4 and 7.
  key("VEC3", GltfWriter::f32, bytes_of(0xFF000003U, 0x02000005U, 7U), "EXPONENTIAL");
  // The low bits of the last say that w is left out. Y is its whole range, which stands for √½.
  key("VEC4", GltfWriter::i16, bytes_of(Short{0}, Short{2047}, Short{0}, Short{2047}),
      "QUATERNION");
  // The third stands for 1, so this is halfway from +X to +Z on the octahedron.
  key("VEC3", GltfWriter::i16, bytes_of(Short{500}, Short{0}, Short{1000}, Short{0}), "OCTAHEDRAL");
  const NodeMotion motion = file.read(ScenePart::animation).clips.at(0).motions.at(0);
  CHECK(motion.translation.at(0) == Vec3{1.5, 7, 20});
  CHECK_THAT(rotator_of(axes_of(motion.rotation.at(0))).yaw, near(-90, 0.01));
  CHECK(length(motion.scale.at(0) - Vec3{1, 1, 0} * std::sqrt(0.5)) < 1e-4);
}

TEST_CASE("A newer meshopt encoding is named as such, and its fallback is used") {
  GltfWriter file = meshopt_floor("KHR_meshopt_compression");
  file.data[36] = MESHOPTIMIZER_VERSION >= 230 ? '\xA2' : '\xA1';
  CHECK_THAT(file.fault(), has("newer meshopt encoding") && !has("damaged"));
  file.json.erase("extensionsRequired");
  file.json["bufferViews"][1]["buffer"] = 0;
  CHECK(file.read().meshes.at(0).mesh->vertices.at(2) == Vec3{4, 0, 0});
}

TEST_CASE("Meshopt data that cannot be what it declares is refused") {
  const auto fault = [](std::size_t length, const Json& change) {
    GltfWriter file = meshopt_floor();
    file.json["bufferViews"][1]["byteLength"] = length;
    file.json["bufferViews"][1]["extensions"]["EXT_meshopt_compression"].update(change);
    return file.fault();
  };
  CHECK_THAT(fault(36, {{"byteLength", 20}}), has("does not decode"));
  CHECK_THAT(fault(36, {{"byteLength", 9000}}), has("past the end"));
  CHECK_THAT(fault(36, {{"count", 4}}), has("do not fit"));
  CHECK_THAT(fault(36, {{"count", 6}, {"byteStride", 6}}), has("do not fit"));
  CHECK_THAT(fault(36, {{"filter", "QUATERNION"}}), has("do not fit"));
  CHECK_THAT(fault(600'000'000, {{"count", 50'000'000}}), has("too short"));
  CHECK_THAT(fault(1'200'000'000, {{"count", 100'000'000}}), has("limit of 1000000000"));
}

/// A square of 4 by 3 at a height of 2, facing up. Its positions are the second attribute.
static std::string draco_square(int method) {
  const std::array<std::array<float, 3>, 4> corners{{{0, 2, 0}, {0, 2, 3}, {4, 2, 3}, {4, 2, 0}}};
  const std::array<float, 3> other{7, 7, 7};
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(2);
  const int generic = builder.AddAttribute(draco::GeometryAttribute::GENERIC, 3, draco::DT_FLOAT32);
  const int position =
      builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  for (const unsigned face : {0U, 1U}) {
    builder.SetAttributeValuesForFace(generic, draco::FaceIndex(face), &other, &other, &other);
    builder.SetAttributeValuesForFace(position, draco::FaceIndex(face), corners.data(),
                                      &corners.at(face + 1), &corners.at(face + 2));
  }
  const std::unique_ptr<draco::Mesh> mesh = builder.Finalize();
  auto metadata = std::make_unique<draco::GeometryMetadata>();
  metadata->AddEntryString("name", "square");
  mesh->AddMetadata(std::move(metadata));
  draco::Encoder encoder;
  encoder.SetEncodingMethod(method);
  encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 14);
  draco::EncoderBuffer packed;
  REQUIRE(encoder.EncodeMeshToBuffer(*mesh, &packed).ok());
  return {packed.data(), packed.size()};
}

static GltfWriter draco_floor(const std::string& packed) {
  GltfWriter file(R"("extensionsRequired": ["KHR_draco_mesh_compression"], "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "extensions": {
      "KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 1}}}}]}])");
  file.view(packed);
  file.accessor("VEC3", GltfWriter::f32, 4);
  file.accessor("SCALAR", GltfWriter::u16, 6);
  return file;
}

TEST_CASE("A Draco mesh is decoded, by either method") {
  for (const int method : {draco::MESH_SEQUENTIAL_ENCODING, draco::MESH_EDGEBREAKER_ENCODING}) {
    const MeshPtr mesh = draco_floor(draco_square(method)).read().meshes.at(0).mesh;
    REQUIRE(mesh->faces.size() == 2);
    // 14 bits over a side of 4 are steps of 0.00024.
    for (const Mesh::Face& face : mesh->faces)
      CHECK(length(area_normal(mesh->triangle(face)) - Vec3{0, 0, 12}) < 0.002);
    CHECK(length(bounds_of(mesh->vertices).low - Vec3{0, 0, 2}) < 0.0003);
    CHECK(length(bounds_of(mesh->vertices).high - Vec3{4, 3, 2}) < 0.0003);
  }
}

TEST_CASE("Draco data that is short, larger than declared or of another version is refused") {
  for (const int method : {draco::MESH_SEQUENTIAL_ENCODING, draco::MESH_EDGEBREAKER_ENCODING}) {
    std::string packed = draco_square(method);
    for (std::size_t size = 1; size < packed.size(); ++size)
      CHECK_THAT(draco_floor(packed.substr(0, size)).fault(), has("does not decode"));
    GltfWriter file = draco_floor(packed);
    file.json["accessors"][1]["count"] = 3;
    CHECK_THAT(file.fault(), has("2 triangles and 4 vertices"));
    packed[5] = 3;
    CHECK_THAT(draco_floor(packed).fault(), has("version 3.2") && !has("damaged"));
    // Clips need no mesh.
    CHECK(draco_floor(packed).fault(ScenePart::animation).empty());
  }
}

}  // namespace hitcheck::test
