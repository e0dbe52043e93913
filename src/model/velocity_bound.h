#pragma once

#include "geometry/extent.h"
#include "geometry/rotation.h"

namespace hitcheck {

/// Upper bounds on a motion, which is continuous up to, but perhaps not at, `until`.
struct VelocityBound {
  double linear = 0;   ///< Centimetres per second, of its origin or a weapon's ends.
  double angular = 0;  ///< Radians per second.
  double until = infinity;
};

}  // namespace hitcheck
