// Where a level plane cuts a surface.
#pragma once

#include <optional>

#include "geometry/polygon.h"
#include "geometry/shape.h"

namespace hitcheck {

/// Neighbouring triangles give the very same point on the edge that they share.
std::optional<Segment2> slice(const Triangle& triangle, double z);

/// A polygon within 0.001 cm of a round body's section; empty if the plane misses it.
Polygon slice_round(const Body& body, double z);

}  // namespace hitcheck
