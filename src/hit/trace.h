#pragma once

#include "geometry/convex.h"

namespace hitcheck {

/// A sphere that moves along a line; a ray if it has no radius.
struct Trace {
  Vec3 from;
  Vec3 to;
  double radius = 0;

  [[nodiscard]] Convex volume(double fraction = 1) const {
    return Convex::swept_sphere(from, mix(from, to, fraction), radius);
  }
};

}  // namespace hitcheck
