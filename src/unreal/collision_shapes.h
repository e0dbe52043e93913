// FKAggregateGeom: the simple collision of a static mesh, a volume or a physics body.
#pragma once

#include "geometry/shape.h"
#include "unreal/package/property_value.h"

namespace hitcheck {

struct CollisionShapes {
  std::vector<Body> bodies;
  bool has_unread = false;  ///< Tapered capsules or level sets.
};

/// Throws BadBytes.
CollisionShapes collision_shapes_of(const StructValue& geometry);

}  // namespace hitcheck
