// Bullet's GJK and EPA run on the cores alone, with no margin; the radii are subtracted afterwards.
#include "physics/convex_distance.h"

#include "geometry/distance.h"
#include "physics/gjk.h"

namespace hitcheck {
namespace {

double core_distance(const Convex& a, const Convex& b, Overlap overlap) {
  const Vec3 origin = a.transform.origin;
  return run_gjk(CoreShape(a, origin), CoreShape(b, origin), origin - b.transform.origin, overlap)
      .distance;
}

double gap(const Convex& a, const Convex& b, Overlap overlap) {
  const double radii = a.radius + b.radius;
  if (a.core != Convex::Core::segment || b.core != Convex::Core::segment) {
    return core_distance(a, b, overlap) - radii;
  }
  const Vec3 offset = b.transform.origin - a.transform.origin;
  const Vec3 half_a = a.transform.axes.z;
  const Vec3 half_b = b.transform.axes.z;
  return segment_distance(-half_a, half_a, offset - half_b, offset + half_b) - radii;
}

}  // namespace

double distance(const Convex& a, const Convex& b) {
  return gap(a, b, Overlap::zero);
}

double signed_distance(const Convex& a, const Convex& b) {
  return gap(a, b, Overlap::measured);
}

Vec3 nearest_point(const Convex& on, const Convex& to) {
  const Vec3 origin = on.transform.origin;
  const Nearest nearest = run_gjk(CoreShape(on, origin), CoreShape(to, origin),
                                  origin - to.transform.origin, Overlap::measured);
  return origin + nearest.on_first + nearest.outward * on.radius;
}

double bullet_distance(const Convex& a, const Convex& b) {
  return core_distance(a, b, Overlap::zero) - a.radius - b.radius;
}

}  // namespace hitcheck
