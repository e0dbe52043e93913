#pragma once

#include "geometry/convex.h"
#include "geometry/ring_sector.h"

namespace hitcheck::collider {

/// From a solid to the arc with its true circles, too small by at most 0.0001 cm; 0 if they touch.
/// It may stop at any value of at least `enough`.
double true_distance(const RingSector& arc, const Convex& solid, double enough = infinity);

}  // namespace hitcheck::collider
