// The outline of a convex solid on a level plane, seen from straight above or from a camera.
#pragma once

#include "geometry/convex.h"
#include "geometry/polygon.h"

namespace hitcheck {

/// A round outline is a polygon on the true curve, whose edges stray from it by at most this share
/// of the outline's size.
inline constexpr double fine_outline = 2e-6;
inline constexpr double drawn_outline = 1e-3;

Polygon footprint(const Convex& solid, double precision);

/// Each point moves along the line from `camera` to the plane. The solid lies below the camera.
Polygon perspective_outline(const Convex& solid, Vec3 camera, double plane_z, double precision);

}  // namespace hitcheck
