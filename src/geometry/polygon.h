// Polygons in a plane: Andrew's monotone chain for hulls, the separating-axis test for overlaps,
// and Sutherland-Hodgman clipping.
#pragma once

#include <span>
#include <vector>

#include "geometry/extent.h"

namespace hitcheck {

/// Corners in order; the last joins the first.
using Polygon = std::vector<Vec2>;

/// Positive if the corners run from X toward Y.
double signed_area(std::span<const Vec2> polygon);

/// With a positive area and no corner on a straight edge. Flat input gives one or two corners.
Polygon convex_hull(std::vector<Vec2> points);

/// The separating-axis test on two results of `convex_hull`. Positive: the widest gap across any
/// edge. Otherwise they overlap, and the shortest move that parts them is that long.
double separation(std::span<const Vec2> a, std::span<const Vec2> b);

/// The same test's verdict alone, which stops at the first gap wider than `slack`.
bool overlap(std::span<const Vec2> a, std::span<const Vec2> b, double slack);

/// From `a` to `b`, two results of `convex_hull` that do not overlap, where they are nearest.
Segment2 shortest_link(std::span<const Vec2> a, std::span<const Vec2> b);

/// The part of `polygon` inside `window`, which is convex with a positive area.
Polygon clipped(Polygon polygon, std::span<const Vec2> window);

/// By the even-odd rule, for any polygon.
bool contains(std::span<const Vec2> polygon, Vec2 point);

Polygon corners_of(const Rect& rect);
Polygon regular_polygon(Vec2 centre, double radius, int corners);

}  // namespace hitcheck
