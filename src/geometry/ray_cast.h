// Where a line meets a triangle or a round body, in closed form. Bullet's own casts iterate, and
// are off by centimetres on grazing rays.
#pragma once

#include <optional>

#include "geometry/shape.h"

namespace hitcheck {

/// The parameter at which the whole line crosses the triangle, from either side. Edges count.
std::optional<double> crossing(const Ray& line, const Triangle& triangle);

/// A capsule or cylinder, ready for rays.
class RoundBody {
 public:
  /// `body` must be round.
  explicit RoundBody(const Body& body);

  /// The parameters between which the whole line is inside.
  [[nodiscard]] std::optional<Interval> span(const Ray& line) const;

  /// The outward unit normal at a point of the surface.
  [[nodiscard]] Vec3 normal_at(Vec3 point) const;

 private:
  Vec3 centre_;
  Axes to_local_;
  double radius_ = 0;
  double half_axis_ = 0;  // Of the straight part.
  bool capped_ = false;   // With half spheres.
};

}  // namespace hitcheck
