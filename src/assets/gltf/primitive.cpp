#include "assets/gltf/primitive.h"

#include <numeric>

#include <fmt/core.h>

#include "assets/gltf/restate.h"
#include "assets/gltf/space.h"

namespace hitcheck::gltf {
namespace {

constexpr const char* draco_extension = "KHR_draco_mesh_compression";

}  // namespace

bool has_surface(const tinygltf::Primitive& source) {
  return source.attributes.contains("POSITION") && source.mode >= TINYGLTF_MODE_TRIANGLES;
}

DeclaredSize declared_size(const File& file, const tinygltf::Primitive& source) {
  const std::size_t vertices = file.count(source.attributes.at("POSITION"));
  const auto indices = source.attributes.find(indices_attribute);
  const std::size_t corners =
      indices == source.attributes.end() ? vertices : file.count(indices->second);
  return {
      source.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max<std::size_t>(corners, 2) - 2,
      vertices};
}

Primitive::Primitive(File& file, const tinygltf::Primitive& source, std::string field)
    : file_(file), source_(source), field_(std::move(field)) {
  const tinygltf::Value& packed = extension(source.extensions, draco_extension);
  const bool has_fallback = !file.requires_extension(draco_extension) &&
                            file.accessor(source.attributes.at("POSITION")).bufferView >= 0;
  if (!packed.IsObject() || has_fallback) return;
  // Some exporters declare the vertices that they had before Draco split or joined them.
  const auto [triangles, vertices] = declared_size(file, source);
  draco_.emplace(file, file.view(member(packed, "bufferView").GetNumberAsInt()), triangles,
                 std::max(vertices, 3 * triangles), field_);
}

std::vector<double> Primitive::attribute(const std::string& name, std::size_t width) {
  const auto accessor = source_.attributes.find(name);
  if (accessor == source_.attributes.end()) file_.fail(field_, "a primitive has no " + name);
  const tinygltf::Value& ids = member(extension(source_.extensions, draco_extension), "attributes");
  if (!draco_ || !ids.Has(name)) return file_.numbers(accessor->second, width);
  return draco_->attribute(size_member(ids, name), width,
                           file_.accessor(accessor->second).normalized);
}

std::vector<double> Primitive::corners(std::size_t vertices) {
  if (draco_) return draco_->corners();
  if (has(indices_attribute)) return attribute(indices_attribute, 1);
  std::vector<double> order(vertices);
  std::iota(order.begin(), order.end(), 0.0);
  return order;
}

Mesh Primitive::mesh(double unit) {
  Mesh result{engine_points(attribute("POSITION", 3), unit), {}};
  const std::vector<double> order = corners(result.vertices.size());
  const auto corner = [&](std::size_t i) {
    if (order[i] < 0 || order[i] >= static_cast<double>(result.vertices.size())) {
      file_.fail(field_, fmt::format("a triangle uses vertex {}, but there are {}", order[i],
                                     result.vertices.size()));
    }
    return static_cast<std::uint32_t>(order[i]);
  };
  const int mode = draco_ ? TINYGLTF_MODE_TRIANGLES : source_.mode;
  const bool separate = mode == TINYGLTF_MODE_TRIANGLES;
  if (separate && order.size() % 3 != 0) file_.fail(field_, "the last triangle is incomplete");
  for (std::size_t i = 2; i < order.size(); i += separate ? 3 : 1) {
    Mesh::Face face{corner(mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i - 2), corner(i),
                    corner(i - 1)};
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP && i % 2 == 1) std::swap(face[1], face[2]);
    result.faces.push_back(face);
  }
  return result;
}

}  // namespace hitcheck::gltf
