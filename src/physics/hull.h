// Convex hulls in 3D, by Bullet's btConvexHullComputer.
#pragma once

#include <optional>
#include <span>

#include "geometry/mesh.h"

namespace hitcheck {

/// The convex hull as a closed mesh that faces outward; nothing if the points lie in one plane.
std::optional<Mesh> hull_of(std::span<const Vec3> points);

}  // namespace hitcheck
