#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "geometry/extent.h"

namespace hitcheck {

using Triangle = std::array<Vec3, 3>;

/// Twice as long as the triangle's area, and pointing out of its front.
constexpr Vec3 area_normal(const Triangle& t) {
  return cross(t[1] - t[0], t[2] - t[0]);
}

inline Aabb bounds_of(std::span<const Vec3> points) {
  Aabb result;
  for (const Vec3 point : points) result.add(point);
  return result;
}

struct Mesh {
  using Face = std::array<std::uint32_t, 3>;

  std::vector<Vec3> vertices;
  std::vector<Face> faces;

  [[nodiscard]] Triangle triangle(const Face& face) const {
    return {vertices[face[0]], vertices[face[1]], vertices[face[2]]};
  }

  void append(const Mesh& other);

  /// Splits a polygon, convex or not, into triangles that face the same way.
  void add_polygon(std::span<const std::uint32_t> corners);
};

using MeshPtr = std::shared_ptr<const Mesh>;

}  // namespace hitcheck
