#include "physics/hull.h"

#include <LinearMath/btConvexHullComputer.h>

#include "geometry/shape.h"

namespace hitcheck {

std::optional<Mesh> hull_of(std::span<const Vec3> points) {
  if (points.size() < 4) return std::nullopt;
  btConvexHullComputer computer;
  computer.compute(&points.front().x, sizeof(Vec3), static_cast<int>(points.size()), 0, 0);

  // Bullet rounds the points to a grid, so only the connections are taken from it.
  Mesh mesh;
  for (int i = 0; i < computer.vertices.size(); ++i) {
    mesh.vertices.push_back(points[static_cast<std::size_t>(computer.original_vertex_index[i])]);
  }
  for (int face = 0; face < computer.faces.size(); ++face) {
    const btConvexHullComputer::Edge* first = &computer.edges[computer.faces[face]];
    std::vector<std::uint32_t> corners;
    for (const auto* edge = first; corners.empty() || edge != first;
         edge = edge->getNextEdgeOfFace()) {
      corners.push_back(static_cast<std::uint32_t>(edge->getSourceVertex()));
    }
    mesh.add_polygon(corners);
  }

  double volume = 0;
  for (const Mesh::Face& face : mesh.faces) {
    const Triangle triangle = mesh.triangle(face);
    volume += dot(triangle[0] - points.front(), area_normal(triangle)) / 6;
  }
  const Aabb bounds = bounds_of(points);
  const double size = length(bounds.high - bounds.low);
  if (volume <= 1e-12 * size * size * size) return std::nullopt;
  return mesh;
}

}  // namespace hitcheck
