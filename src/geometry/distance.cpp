#include "geometry/distance.h"

namespace hitcheck {

double segment_distance(Vec3 a0, Vec3 a1, Vec3 b0, Vec3 b1) {
  // Start where the two lines are nearest. Projecting across and back then accounts for the ends.
  const Vec3 normal = cross(a1 - a0, b1 - b0);
  const double squared = dot(normal, normal);
  const double along = squared > 0 ? dot(cross(b0 - a0, b1 - b0), normal) / squared : 0;
  const Vec3 on_b = nearest_on_segment(mix(a0, a1, std::clamp(along, 0.0, 1.0)), b0, b1);
  return length(on_b - nearest_on_segment(on_b, a0, a1));
}

}  // namespace hitcheck
