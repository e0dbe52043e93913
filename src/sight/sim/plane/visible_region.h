// The visibility polygon: what an observer really sees in the plane of its eye.
#pragma once

#include <map>

#include "sight/sim/observer.h"
#include "sight/sim/plane/wall_bsp.h"

namespace hitcheck::sight {

/// The body that the eye is on or inside, if any.
std::optional<std::size_t> blinding_body(const World& world, const Viewpoint& viewpoint);

/// Whether a point in the eye's plane stands for the floor at `floor_z`: that is lower, and no
/// other storey lies between.
inline bool stands_over(const World& world, Vec3 point, double floor_z) {
  constexpr double knee = 45;
  return floor_z < point.z &&
         !world.between(point, at_height(point.xy(), std::min(floor_z + knee, point.z)));
}

/// About the eye, which must be in the open. Cracks narrower than 0.01 cm count as closed.
StarRegion visible_region(const WallBsp& walls, const Viewpoint& viewpoint);

/// A world, with the walls prepared at each height that several of the given eyes share.
class Sightlines {
 public:
  Sightlines(const World& world, std::span<const Viewpoint> viewpoints, int jobs);

  [[nodiscard]] const World& world() const { return world_; }

  /// For one of those viewpoints, or the same with another yaw or a shorter range. Nothing for an
  /// eye in a solid.
  [[nodiscard]] StarRegion region(const Viewpoint& viewpoint) const;

  /// The same for an eye that is known to be in the open.
  [[nodiscard]] StarRegion open_region(const Viewpoint& viewpoint) const;

 private:
  const World& world_;
  std::map<double, std::optional<WallBsp>> planes_;
};

}  // namespace hitcheck::sight
