// Distances between convex solids: in closed form for spheres and capsules, else by Bullet.
#pragma once

#include "geometry/convex.h"

namespace hitcheck {

/// Centimetres within which two things count as touching, which absorbs rounding.
inline constexpr double touching = 1e-7;

/// The gap between the two; 0 or less if they touch or overlap.
double distance(const Convex& a, const Convex& b);

/// The same, except that an overlap gives minus the length of the shortest move that ends it.
double signed_distance(const Convex& a, const Convex& b);

/// The point of `on` that is nearest to `to`.
Vec3 nearest_point(const Convex& on, const Convex& to);

/// `distance` without the closed forms, for tests and benchmarks to hold them against.
double bullet_distance(const Convex& a, const Convex& b);

}  // namespace hitcheck
