// What the game computes: evenly spaced rays, with bisection between neighbours that disagree.
#pragma once

#include "physics/world.h"
#include "sight/sim/observer.h"
#include "sight/sim/plane/star_region.h"

namespace hitcheck::sight {

struct FanRay {
  double yaw = 0;
  Vec2 end;  ///< From the eye.
  std::optional<RayHit> hit;
  bool bisecting = false;
};

struct Fan {
  std::vector<FanRay> rays;  ///< Every cast.
  Polygon rim;               ///< The mesh's points in order, from the eye.

  [[nodiscard]] StarRegion region() const;
};

enum class EdgeFinding { off, on };

Fan cast_fan(const World& world, const Viewpoint& observer, const FanSettings& settings,
             EdgeFinding edges);

}  // namespace hitcheck::sight
