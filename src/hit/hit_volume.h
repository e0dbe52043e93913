// The solid that a hit box tests at a pose.
#pragma once

#include "geometry/convex.h"
#include "model/hit_box.h"
#include "model/swing.h"

namespace hitcheck {

struct HitVolume {
  Convex solid;  ///< The volume itself, or for a shape a box around it. Moving it moves the shape.
  const HitBox* shaped = nullptr;
  Axes axes;

  [[nodiscard]] Aabb bounds() const { return solid.bounds(); }
  [[nodiscard]] std::vector<Convex> pieces() const;

  /// The least that `gap_of` gives for any of its pieces, or the first that is 0 or less.
  template <class GapOf>
  [[nodiscard]] double least_gap(GapOf gap_of) const {
    if (shaped == nullptr) return gap_of(solid);
    double least = infinity;
    for (const Convex& piece : pieces()) {
      least = std::min(least, gap_of(piece));
      if (least <= 0) break;
    }
    return least;
  }
};

/// A line or sphere runs from the pose's start to its end. A capsule, box or shape stands midway
/// between them, turned by the pose's rotation. The volume lasts as long as the hit box.
HitVolume volume_at(const HitBox& hit_box, const Pose& pose);

/// A line of no length, which the engine does not trace.
inline bool is_void(const HitBox& hit_box, const Pose& pose) {
  return hit_box.detection == Detection::line && pose.start == pose.end;
}

/// An upper bound on the speed of any point of the volume.
double volume_speed(const HitBox& hit_box, const VelocityBound& bound);

/// Holds the volume at every straight blend of the two poses.
Aabb blend_bounds(const HitBox& hit_box, const Pose& from, const Pose& to);

}  // namespace hitcheck
