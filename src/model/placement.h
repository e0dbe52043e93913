#pragma once

#include "geometry/rotation.h"
#include "geometry/transform.h"

namespace hitcheck {

struct Placement {
  Vec3 location;
  Rotator rotation;
  Vec3 scale{1, 1, 1};

  [[nodiscard]] Transform transform() const { return {axes_of(rotation).scaled(scale), location}; }
};

}  // namespace hitcheck
