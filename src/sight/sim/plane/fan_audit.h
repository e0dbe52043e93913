// The game's fan set against the truth.
#pragma once

#include "sight/sim/plane/ray_fan.h"

namespace hitcheck::sight {

/// A connected piece of the true region's boundary that no ray hit.
struct SkippedWall {
  std::size_t body = 0;
  Bearing from = 0;  ///< Above `to` if the piece lies across bearing 0.
  Bearing to = 0;
  Polygon path;            ///< From the eye.
  double leaked_area = 0;  ///< What the fan wrongly covers behind it.
};

struct FanAudit {
  Fan fan;
  StarRegion region;
  std::vector<Patch> leaks;   ///< In the fan, but not visible.
  std::vector<Patch> losses;  ///< Visible, but not in the fan.
  std::vector<std::size_t> missed_bodies;
  std::vector<SkippedWall> skipped_walls;  ///< The greatest leak first.
};

FanAudit audit_fan(Fan fan, const StarRegion& truth);

double area_of(std::span<const Patch> patches);

}  // namespace hitcheck::sight
