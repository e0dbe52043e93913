// The union of polygons, by Clipper's form of Vatti's algorithm.
#pragma once

#include "geometry/polygon.h"

namespace hitcheck {

/// The rims of the union of polygons with positive areas, to a billionth of its size. The rim of a
/// hole has a negative area.
std::vector<Polygon> union_of(std::span<const Polygon> polygons);

}  // namespace hitcheck
