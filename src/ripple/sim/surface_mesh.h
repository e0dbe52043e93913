// The surface that ripples, in its own space.
#pragma once

#include "geometry/shape.h"

namespace hitcheck::ripple {

class SurfaceMesh {
 public:
  /// A round shape is meshed with no edge longer than `longest_edge`, up to a limit on vertices.
  SurfaceMesh(Shape shape, double longest_edge);

  [[nodiscard]] const Mesh& mesh() const { return mesh_; }
  [[nodiscard]] bool is_round() const { return hitcheck::is_round({shape_}); }
  [[nodiscard]] double area() const { return area_; }

  /// Vertices in one place share a normal, so that lifting them opens no crack.
  [[nodiscard]] std::vector<Vec3> normals() const;

  // To the true surface of a round shape, not to its mesh.
  [[nodiscard]] double farthest(Vec3 point) const;
  [[nodiscard]] double nearest(Vec3 point) const;

  [[nodiscard]] double share_beyond(Vec3 point, double radius) const;
  [[nodiscard]] double longest_edge() const;
  [[nodiscard]] double share_with_edge_over(double size) const;

 private:
  Shape shape_;
  Mesh mesh_;
  double area_ = 0;
};

}  // namespace hitcheck::ripple
