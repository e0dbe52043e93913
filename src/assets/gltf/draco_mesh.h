// A primitive that KHR_draco_mesh_compression has packed.
#pragma once

#include <memory>

#include "assets/gltf/file.h"

namespace draco {
class Mesh;
}  // namespace draco

namespace hitcheck::gltf {

class DracoMesh {
 public:
  /// Refuses a stream with more than `most_triangles` or `most_vertices` before it is decoded.
  DracoMesh(const File& file, std::string_view packed, std::size_t most_triangles,
            std::size_t most_vertices, std::string field);

  /// Three for each triangle.
  [[nodiscard]] std::vector<double> corners() const;

  /// `width` finite numbers for each vertex. `id` is the attribute's in the stream.
  [[nodiscard]] std::vector<double> attribute(std::size_t id, std::size_t width, bool normalized);

 private:
  const File& file_;
  std::string field_;
  std::shared_ptr<draco::Mesh> mesh_;
};

}  // namespace hitcheck::gltf
