// Any convex solid, known by its support function: its farthest point in each direction.
// Distances, bounds and outlines all follow from that.
#pragma once

#include <span>
#include <vector>

#include "geometry/shape.h"

namespace hitcheck {

/// The points within `radius` of a core. Keeping the radius apart makes spheres and capsules exact.
struct Convex {
  enum class Core {
    segment,   ///< From -1 to 1 along Z.
    triangle,  ///< The origin and the tips of X and Y.
    cube,      ///< From -1 to 1 on each axis.
    cylinder,  ///< Radius 1, from -1 to 1 along Z.
    capsule,   ///< Radius 1 about the Z axis from `-half_axis` to `half_axis`: an uneven scale.
    points,    ///< The hull of `points`.
  };

  Core core = Core::segment;
  Transform transform;  ///< Places the core.
  double radius = 0;
  double half_axis = 0;
  std::span<const Vec3> points;

  static Convex swept_sphere(Vec3 from, Vec3 to, double radius);
  static Convex of_triangle(const Triangle& triangle);

  [[nodiscard]] Vec3 core_support(Vec3 direction) const;
  [[nodiscard]] Vec3 support(Vec3 direction) const {
    return core_support(direction) + normalized(direction) * radius;
  }
  [[nodiscard]] Aabb bounds() const;

  /// The corners of a solid with flat faces; none for a round one.
  [[nodiscard]] std::vector<Vec3> corners() const;

  /// The same solid after a move or turn.
  [[nodiscard]] Convex moved(const Transform& by) const {
    Convex solid = *this;
    solid.transform = by * transform;
    return solid;
  }
};

/// A body as convex solids; a surface gives its triangles. They last as long as the body's meshes.
std::vector<Convex> convex_pieces(const Body& body);

Aabb bounds_of(const Body& body);

}  // namespace hitcheck
