#pragma once

#include <type_traits>

#include <LinearMath/btVector3.h>

#include "geometry/vector.h"

namespace hitcheck {

static_assert(std::is_same_v<btScalar, double>,
              "Bullet's float build gives wrong verdicts far from the origin; use bullet-float64.");

inline btVector3 to_bullet(Vec3 v) {
  return {v.x, v.y, v.z};
}
inline Vec3 from_bullet(const btVector3& v) {
  return {v.x(), v.y(), v.z()};
}

}  // namespace hitcheck
