// Whether an eye sees any part of a flat shape, however small that part is.
#pragma once

#include "physics/world.h"
#include "sight/sim/space/field_of_view.h"

namespace hitcheck::sight {

/// A convex polygon in space.
using Facet = std::vector<Vec3>;

/// A point of the facet that is in the field and in sight. A sliver less than 0.05 cm wide counts
/// as hidden.
std::optional<Vec3> seen_point(const World& world, const FieldOfView& field, Facet facet);

}  // namespace hitcheck::sight
