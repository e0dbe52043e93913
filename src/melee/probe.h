// One hit box against one target.
#pragma once

#include "geometry/convex.h"
#include "scene/swing.h"
#include "skills/hit_box.h"

namespace hitcheck::melee {

/// A line or sphere runs from the pose's start to its end. A capsule or box stands midway between
/// them, turned by the pose's rotation.
Convex volume_at(const HitBox& hit_box, const Pose& pose);

/// A line of no length, which the engine does not trace.
bool is_void(const HitBox& hit_box, const Pose& pose);

class Probe {
 public:
  /// Both must outlive the probe.
  Probe(const HitBox& hit_box, const Body& target);

  [[nodiscard]] const HitBox& hit_box() const { return *hit_box_; }

  /// How far the volume is from entering the target by `depth`; 0 or less if it does. A result
  /// of more than a few centimetres may be an underestimate.
  [[nodiscard]] double gap(const Pose& pose, double depth = 0) const;

  /// An upper bound on how fast `gap` can change.
  [[nodiscard]] double speed(const Pace& pace) const { return pace.linear + pace.angular * reach_; }

 private:
  const HitBox* hit_box_;
  std::vector<Convex> pieces_;
  std::vector<Aabb> bounds_;
  double reach_ = 0;  // The farthest that turning can swing a point of the volume's core.
};

}  // namespace hitcheck::melee
