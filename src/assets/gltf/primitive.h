// One primitive of a glTF mesh: its triangles, and the attributes of its vertices.
#pragma once

#include <optional>

#include "assets/gltf/draco_mesh.h"
#include "geometry/mesh.h"

namespace hitcheck::gltf {

/// Points and lines are no surface.
bool has_surface(const tinygltf::Primitive& source);

/// The most that a primitive with a surface can have, by what its accessors declare.
struct DeclaredSize {
  std::size_t triangles = 0;
  std::size_t vertices = 0;
};
DeclaredSize declared_size(const File& file, const tinygltf::Primitive& source);

class Primitive {
 public:
  /// `source` must have a surface.
  Primitive(File& file, const tinygltf::Primitive& source, std::string field);

  [[nodiscard]] const std::string& field() const { return field_; }
  [[nodiscard]] bool has(const std::string& name) const {
    return source_.attributes.contains(name);
  }

  /// `width` numbers for each vertex.
  [[nodiscard]] std::vector<double> attribute(const std::string& name, std::size_t width);

  /// In engine space.
  [[nodiscard]] Mesh mesh(double unit);

 private:
  [[nodiscard]] std::vector<double> corners(std::size_t vertices);

  File& file_;
  const tinygltf::Primitive& source_;
  std::string field_;
  std::optional<DracoMesh> draco_;
};

}  // namespace hitcheck::gltf
