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
      : floor_(floor),
        sightlines_(input.level.world, input.target_height ? std::span<const Viewpoint>() : eyes,
                    jobs) {
    if (input.target_height) tiles_.emplace(floor, *input.target_height, jobs);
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
