// Which spans of the floor an eye sees, in the way that the scenario asks for.
#pragma once

#include "sight/sim/input.h"
#include "sight/sim/plane/visible_floor.h"
#include "sight/sim/space/target_tiles.h"

namespace hitcheck::sight {

class FloorSight {
 public:
  /// It will be asked about `eyes`.
  FloorSight(const SightInput& input, const Floor& floor, std::span<const Viewpoint> eyes, int jobs)
      : FloorSight(input.level.world, floor, input.target_height, eyes, jobs) {}
  /// Of the points at `height` above the spans; with none, in the eye's plane.
  FloorSight(const World& world, const Floor& floor, std::optional<double> height,
             std::span<const Viewpoint> eyes, int jobs)
      : floor_(floor), sightlines_(world, height ? std::span<const Viewpoint>() : eyes, jobs) {
    if (height) tiles_.emplace(floor, *height, jobs);
  }

  /// `seen` is cleared first.
  void find(const Viewpoint& viewpoint, std::vector<SpanId>& seen) const {
    seen.clear();
    if (!tiles_) return find_visible_floor(sightlines_, floor_, viewpoint, seen);
    if (!blinding_body(sightlines_.world(), viewpoint))
      tiles_->find_seen(sightlines_.world(), FieldOfView(viewpoint), seen);
  }

 private:
  const Floor& floor_;
  Sightlines sightlines_;
  std::optional<TargetTiles> tiles_;
};

}  // namespace hitcheck::sight
