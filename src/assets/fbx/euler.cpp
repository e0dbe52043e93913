#include "assets/fbx/euler.h"

#include <array>

#include "geometry/trig.h"

namespace hitcheck::fbx {
namespace {

std::array<Vec3, 3> axes_in(RotationOrder order) {
  constexpr Vec3 x{1, 0, 0};
  constexpr Vec3 y{0, 1, 0};
  constexpr Vec3 z{0, 0, 1};
  static constexpr std::array<std::array<Vec3, 3>, 6> orders{
      {{x, y, z}, {x, z, y}, {y, z, x}, {y, x, z}, {z, x, y}, {z, y, x}}};
  return orders.at(static_cast<std::size_t>(order));
}

Quat turn_about(Vec3 axis, double degrees) {
  const Vec2 half = sincos_degrees(degrees / 2);
  return {axis * half.y, half.x};
}

}  // namespace

Quat quat_of_euler(Vec3 degrees, RotationOrder order) {
  Quat rotation;
  for (const Vec3 axis : axes_in(order)) {
    if (const double angle = dot(degrees, axis); angle != 0)
      rotation = turn_about(axis, angle) * rotation;
  }
  return rotation;
}

// The first turn leaves its own axis alone, so where that axis ends up gives the other two angles.
// What is left of the rotation is then the first turn, even in gimbal lock.
Vec3 euler_of(Quat rotation, RotationOrder order) {
  const auto [first, middle, last] = axes_in(order);
  const Vec3 moved = rotated(rotation, first);
  const Vec2 level{dot(moved, first), dot(moved, cross(last, first))};
  const Vec3 later = last * atan2_degrees(level) +
                     middle * atan2_degrees({length(level), dot(moved, cross(middle, first))});
  const Quat undone = quat_of_euler(later, order);
  const Quat left = Quat{-undone.v, undone.w} * rotation;
  return later + first * normalize_axis(2 * atan2_degrees({left.w, dot(left.v, first)}));
}

}  // namespace hitcheck::fbx
