#include "geometry/rotation.h"

#include <array>

#include "geometry/trig.h"

namespace hitcheck {
Rotator normalize_axis(Rotator turn) {
  return {normalize_axis(turn.pitch), normalize_axis(turn.yaw), normalize_axis(turn.roll)};
}

double radians_bound(Rotator turn) {
  return to_radians(std::abs(turn.pitch) + std::abs(turn.yaw) + std::abs(turn.roll));
}

Axes axes_of(Rotator rotator) {
  const auto [cp, sp] = sincos_degrees(rotator.pitch);
  const auto [cy, sy] = sincos_degrees(rotator.yaw);
  const auto [cr, sr] = sincos_degrees(rotator.roll);
  return {{cp * cy, cp * sy, sp},
          {sr * sp * cy - cr * sy, sr * sp * sy + cr * cy, -sr * cp},
          {-cr * sp * cy - sr * sy, sr * cy - cr * sp * sy, cr * cp}};
}

Rotator rotator_of(const Axes& axes) {
  const double yaw = atan2_degrees(axes.x.xy());
  const Vec2 unrolled_y = perpendicular(sincos_degrees(yaw));
  return {atan2_degrees({length(axes.x.xy()), axes.x.z}), yaw,
          atan2_degrees({dot(axes.y.xy(), unrolled_y), dot(axes.z.xy(), unrolled_y)})};
}

Axes axes_of(Quat rotation) {
  return {rotated(rotation, {1, 0, 0}), rotated(rotation, {0, 1, 0}), rotated(rotation, {0, 0, 1})};
}

Quat quat_of(const Axes& axes) {
  // Each row is the quaternion times one of its own components; the longest is the most precise.
  const auto& [x, y, z] = axes;
  const std::array<Quat, 4> multiples{{{{y.z - z.y, z.x - x.z, x.y - y.x}, 1 + x.x + y.y + z.z},
                                       {{1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x}, y.z - z.y},
                                       {{x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y}, z.x - x.z},
                                       {{x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z}, x.y - y.x}}};
  return normalized(std::ranges::max(multiples, {}, [](Quat q) { return dot(q, q); }));
}

double angle_between(Quat a, Quat b) {
  b = nearer_sign(b, a);
  return 4 * atan2_degrees({length(a + b), length(a - b)});
}

Quat slerp(Quat a, Quat b, double fraction) {
  b = nearer_sign(b, a);
  const Quat across = normalized(b - a * dot(a, b));
  const Vec2 share = sincos_degrees(angle_between(a, b) / 2 * fraction);
  return a * share.x + across * share.y;
}

}  // namespace hitcheck
