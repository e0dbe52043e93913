// The space that a triangle hides from an eye.
#pragma once

#include "geometry/mesh.h"
#include "physics/world.h"

namespace hitcheck::sight {

/// A point is in it if its offset from the eye is on the inner side of the planes through the three
/// edges, and beyond the triangle.
struct Shadow {
  std::array<Vec3, 3> sides;
  Vec3 back;
  double depth = 0;  ///< What `back` gives for the triangle itself. 0 if it is seen edge on.

  Shadow(Vec3 eye, const Triangle& triangle) {
    const Vec3 a = triangle[0] - eye;
    const Vec3 b = triangle[1] - eye;
    const Vec3 c = triangle[2] - eye;
    back = area_normal(triangle);
    depth = dot(back, a);
    const double sign = depth < 0 ? -1 : 1;
    sides = {cross(a, b) * sign, cross(b, c) * sign, cross(c, a) * sign};
    back = back * sign;
    depth = depth * depth <= 1e-18 * dot(back, back) ? 0 : depth * sign;
  }
};

/// As `World::between`, for one round body.
inline bool hides(const World::Round& round, Vec3 eye, Vec3 target) {
  const auto inside = round.solid.span({eye, target - eye});
  return inside && inside->high >= 0 && inside->low <= 1 - 0.01 / length(target - eye);
}

}  // namespace hitcheck::sight
