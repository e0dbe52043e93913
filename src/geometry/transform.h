#pragma once

#include "geometry/vector.h"

namespace hitcheck {

/// A linear map, given by where it takes the three unit axes.
struct Axes {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};

  constexpr Vec3 operator*(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  constexpr Axes operator*(const Axes& inner) const {
    return {*this * inner.x, *this * inner.y, *this * inner.z};
  }
  [[nodiscard]] constexpr Axes scaled(Vec3 scale) const {
    return {x * scale.x, y * scale.y, z * scale.z};
  }
  [[nodiscard]] constexpr Axes transposed() const {
    return {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}};
  }
  [[nodiscard]] constexpr double determinant() const { return dot(x, cross(y, z)); }
  [[nodiscard]] constexpr Axes inverse() const {
    const double volume = determinant();
    return Axes{cross(y, z) / volume, cross(z, x) / volume, cross(x, y) / volume}.transposed();
  }
};

/// From a local space to its parent's.
struct Transform {
  Axes axes;
  Vec3 origin;

  constexpr Vec3 operator*(Vec3 point) const { return axes * point + origin; }
  constexpr Transform operator*(const Transform& inner) const {
    return {axes * inner.axes, *this * inner.origin};
  }
  [[nodiscard]] constexpr Transform inverse() const {
    return {axes.inverse(), axes.inverse() * -origin};
  }
};

}  // namespace hitcheck
