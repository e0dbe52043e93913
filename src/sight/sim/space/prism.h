// The body of a region: upright convex prisms that stand on its floor.
#pragma once

#include "nav/floor.h"
#include "sight/sim/input.h"
#include "sight/sim/space/seen_point.h"

namespace hitcheck::sight {

struct Prism {
  Polygon outline;  ///< With a positive area.
  Interval z;

  [[nodiscard]] Aabb bounds() const;
  [[nodiscard]] bool holds(Vec3 point) const {
    return z.holds(point.z) && contains(outline, point.xy());
  }
  /// Any line from the eye to a point in it passes through one of these.
  [[nodiscard]] std::vector<Facet> faces_toward(Vec3 eye) const;
  /// A lattice over its sides.
  void add_points(double spacing, std::vector<Vec3>& points) const;
};

/// They fill the region's outline wherever it has floor, up to `height` above that.
std::vector<Prism> prisms_of(const Region& region, const Floor& floor, double height);

}  // namespace hitcheck::sight
