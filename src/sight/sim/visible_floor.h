// Which spans of the floor one eye sees, by a scanline fill of its visibility polygon or by a ray
// to each.
#pragma once

#include "nav/floor.h"
#include "sight/sim/visible_region.h"

namespace hitcheck::sight {

/// In each cell whose centre is in the true region, the highest span below the eye. With a
/// `target_height`, instead each span in range to which a line from the eye, ending that high
/// above the span, is clear. `seen` is cleared first.
void find_visible_floor(const Sightlines& sightlines, const Floor& floor,
                        const Viewpoint& viewpoint, std::optional<double> target_height,
                        std::vector<SpanId>& seen);

/// The same test for one character who stands at `feet`, for an eye that is in the open.
bool sees(const World& world, const Viewpoint& viewpoint, Vec3 feet,
          std::optional<double> target_height);

}  // namespace hitcheck::sight
