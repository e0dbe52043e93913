// The solid that a hit box tests at a pose.
#pragma once

#include "geometry/convex.h"
#include "scene/swing.h"
#include "skills/hit_box.h"

namespace hitcheck::melee {

/// A line or sphere runs from the pose's start to its end. A capsule or box stands midway between
/// them, turned by the pose's rotation.
Convex volume_at(const HitBox& hit_box, const Pose& pose);

/// A line of no length, which the engine does not trace.
inline bool is_void(const HitBox& hit_box, const Pose& pose) {
  return hit_box.detection == Detection::line && pose.start == pose.end;
}

/// An upper bound on the speed of any point of the volume.
double volume_speed(const HitBox& hit_box, const Pace& pace);

/// Holds the volume at every straight blend of the two poses.
Aabb blend_bounds(const HitBox& hit_box, const Pose& from, const Pose& to);

}  // namespace hitcheck::melee
