// Points, rotations and placements as scenarios write them.
#pragma once

#include "core/setting.h"
#include "geometry/extent.h"
#include "model/placement.h"

namespace hitcheck {

Vec3 read_vector(const Setting& setting, Bounds bounds = {});
Vec3 read_vector_or(const Setting& owner, std::string_view key, Vec3 fallback = {});

/// `[x0, y0, x1, y1]`: any two opposite corners.
Rect read_area(const Setting& setting);

/// `[low, high]`, widened by a hair for levels that are stored as 32-bit floats.
Interval read_heights(const Setting& setting);

/// The owner's optional `rotation`.
Rotator read_rotation(const Setting& owner, Rotator fallback = {});

/// The owner's optional `location`, `rotation` and `scale`, which is one number or three.
Placement read_placement(const Setting& owner, Placement fallback = {});

}  // namespace hitcheck
