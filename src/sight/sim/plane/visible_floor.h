// Which spans of the floor one eye sees in its plane, by a scanline fill of its visibility polygon.
#pragma once

#include "nav/floor.h"
#include "sight/sim/plane/visible_region.h"

namespace hitcheck::sight {

/// In each cell whose centre is in the true region, adds the highest span below the eye.
void find_visible_floor(const Sightlines& sightlines, const Floor& floor,
                        const Viewpoint& viewpoint, std::vector<SpanId>& seen);

}  // namespace hitcheck::sight
