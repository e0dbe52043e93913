// Trigonometry in degrees. The C library's functions give other bits on other processors, so these
// use only operations that IEEE 754 defines exactly. Multiples of 90 degrees come out exact.
#pragma once

#include <numbers>

#include "geometry/vector.h"

namespace hitcheck {

constexpr double to_radians(double degrees) {
  return degrees * (std::numbers::pi / 180);
}

/// The unit vector (cosine, sine).
Vec2 sincos_degrees(double degrees);

/// The inverse of `sincos_degrees`, from -180 to 180. The zero vector gives 0.
double atan2_degrees(Vec2 direction);

/// The same turn the short way round: above -180, up to 180.
double normalize_axis(double degrees);

}  // namespace hitcheck
