// Forward kinematics for a socket and the nodes above it, from one key of any of their tracks to
// the next, with bounds on its speed.
#pragma once

#include "model/clip_swing.h"

namespace hitcheck {

/// From a socket's node up to the mesh.
std::vector<NodeMotion> motions_above(const Skeleton& skeleton, const Clip& clip,
                                      const Socket& socket, const Placement& mesh);

class BoneChain {
 public:
  /// For a time between keys. `motions` must outlive the chain.
  BoneChain(std::span<const NodeMotion> motions, Interval time);

  /// The node's place and unit axes. Scales move the place, and only mirror the axes.
  [[nodiscard]] Transform frame_at(double time) const;

  /// Upper bounds for a point at `offset` from the node.
  struct Limits {
    double speed = 0;
    double turning = 0;       ///< Radians per second.
    double spin_up = 0;       ///< Radians per second squared, from the nodes' own changes of rate.
    double acceleration = 0;  ///< Infinite if a track is cubic.
  };
  [[nodiscard]] Limits limits(Vec3 offset) const;

 private:
  /// A node whose tracks are straight here, worked out ahead; or else `curved`.
  struct Link {
    const NodeMotion* motion = nullptr;
    bool curved = false;
    bool turns_unevenly = false;
    Vec3 translation;
    Vec3 velocity;
    Vec3 scale;
    Vec3 growth;
    Quat rotation;
    Quat across;           // A quarter circle on from `rotation`, the way that it turns.
    double half_rate = 0;  // Degrees per second along that circle.
  };

  double start_;
  double last_;
  std::vector<Link> links_;
};

}  // namespace hitcheck
