// A projectile, as its Blueprint and its C++ set it up.
#pragma once

#include "unreal/actors/actor_class.h"

namespace hitcheck {

/// What nothing gives is left out.
struct ProjectileClass {
  std::optional<double> speed;
  std::optional<double> radius;
  double length = 0;  ///< Of its axis, along its flight.
  /// The engine sweeps only the root, so a shape that hangs on another component is not swept.
  bool swept = true;
  std::string component;  ///< The one that collides.
  std::vector<Finding> findings;
};

/// Throws InputError, also if it has no ProjectileMovementComponent.
ProjectileClass read_projectile_class(const Loader& loader, const FileRef& blueprint);

}  // namespace hitcheck
