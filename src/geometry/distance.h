// Closed-form distances, for the cases that make up most of melee's work.
#pragma once

#include "geometry/mesh.h"

namespace hitcheck {

/// Between the segments from `a0` to `a1` and from `b0` to `b1`. Either may be a point.
double segment_distance(Vec3 a0, Vec3 a1, Vec3 b0, Vec3 b1);

double triangle_distance(Vec3 point, const Triangle& triangle);

/// The area of the part of the triangle that lies within `radius` of `centre`.
double area_within(const Triangle& triangle, Vec3 centre, double radius);

}  // namespace hitcheck
