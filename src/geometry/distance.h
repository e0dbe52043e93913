// Closed-form distances, for the cases that make up most of a melee study.
#pragma once

#include "geometry/vector.h"

namespace hitcheck {

/// Between the segments from `a0` to `a1` and from `b0` to `b1`. Either may be a point.
double segment_distance(Vec3 a0, Vec3 a1, Vec3 b0, Vec3 b1);

}  // namespace hitcheck
