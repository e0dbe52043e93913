// Branch and bound: a prism that covers a slice of the arc is no further away than the slice, and
// the slice that seems nearest is halved until its cover fits it closely.
#include "collider/sim/true_arc.h"

#include <queue>

#include "geometry/trig.h"
#include "physics/convex_distance.h"

namespace hitcheck::collider {
namespace {

struct Slice {
  double distance = 0;
  Interval angles;
  bool operator<(const Slice& other) const {
    return std::pair(distance, angles.size()) > std::pair(other.distance, other.angles.size());
  }
};

Slice covered(const RingSector& arc, Interval angles, const Convex& solid) {
  const Vec2 from = sincos_degrees(angles.low);
  const Vec2 to = sincos_degrees(angles.high);
  const Vec2 tangents_meet = sincos_degrees(mix(angles.low, angles.high, 0.5)) *
                             (arc.outer / sincos_degrees(angles.size() / 2).x);
  std::array<Vec3, 10> corners;
  std::size_t count = 0;
  for (const Vec2 corner :
       {from * arc.inner, from * arc.outer, tangents_meet, to * arc.outer, to * arc.inner}) {
    for (const double z : {-arc.height / 2, arc.height / 2})
      corners[count++] = at_height(corner, z);
  }
  return {std::max(distance({.core = Convex::Core::points, .points = corners}, solid), 0.0),
          angles};
}

}  // namespace

double true_distance(const RingSector& arc, const Convex& solid, double enough) {
  if (arc.angle == 0) return infinity;
  std::priority_queue<Slice> slices;
  for (int i = 0; i < 4; ++i)
    slices.push(
        covered(arc, {arc.angle * (i / 4.0 - 0.5), arc.angle * ((i + 1) / 4.0 - 0.5)}, solid));
  for (;;) {
    const auto [least, angles] = slices.top();
    const double half = to_radians(angles.size() / 2);
    if (least >= enough || arc.outer * half * half < 2e-4 || half < 1e-5) return least;
    slices.pop();
    const double middle = mix(angles.low, angles.high, 0.5);
    for (const Interval part : {Interval{angles.low, middle}, Interval{middle, angles.high}})
      slices.push(covered(arc, part, solid));
  }
}

}  // namespace hitcheck::collider
