// A region that is wholly visible from the origin: one limit for each direction. What an eye sees
// and what a ray fan covers are both such regions, so they can be compared exactly.
#pragma once

#include <span>
#include <vector>

#include "geometry/polygon.h"

namespace hitcheck::sight {

/// A cheap stand-in for an angle, with the same order: 0 is +X, 1 is +Y, and 4 is a full turn.
using Bearing = double;

inline Bearing bearing_of(Vec2 direction) {
  const double rise = direction.y / std::max(std::abs(direction.x) + std::abs(direction.y), 1e-300);
  const double ahead = rise < 0 ? 4 + rise : rise;
  return direction.x < 0 ? 2 - rise : ahead;
}
/// Not of unit length.
Vec2 direction_of(Bearing bearing);
double degrees_between(Bearing from, Bearing to);

/// What ends the view: a wall's line, or else a circle about the origin.
struct Limit {
  Vec2 wall;  ///< The line's points p have dot(wall, p) = 1. Zero for a circle.
  double radius = 0;
  std::size_t body = 0;

  bool operator==(const Limit&) const = default;
  [[nodiscard]] bool is_wall() const { return wall != Vec2(); }
  [[nodiscard]] double distance_at(Bearing bearing) const;
  [[nodiscard]] Vec2 point_at(Bearing bearing) const;
};

/// For a segment whose line does not pass through the origin.
inline Limit wall_limit(const Segment2& segment, std::size_t body) {
  return {perpendicular(segment.a - segment.b) / cross(segment.a, segment.b - segment.a), 0, body};
}

/// The part of a region between two bearings.
struct Sector {
  Bearing from = 0;
  Bearing to = 0;
  Limit limit;

  [[nodiscard]] double area() const;
  /// Appends the limit's points. A circle gets one every half degree.
  void trace(Polygon& outline) const;
};

/// Sectors in order, from bearing 0 to 4.
using StarRegion = std::vector<Sector>;

StarRegion disc(double radius);

/// Out to `far` within `angle` degrees about `yaw`, and to `near` elsewhere.
StarRegion cone(double yaw, double angle, double far, double near);

/// Ends at the segment where it lies across the view, and at `elsewhere` in other directions.
StarRegion bounded_by(const Segment2& segment, std::size_t body, double elsewhere);

/// Of two walls in one place, that of the earlier body is kept.
StarRegion intersection_of(std::vector<StarRegion> regions);
StarRegion union_of(std::vector<StarRegion> regions);

double area_of(const StarRegion& region);
Polygon outline_of(const StarRegion& region, Vec2 origin);

/// What lies between two limits.
struct Patch {
  Sector outer;
  Limit inner;

  [[nodiscard]] double area() const;
  [[nodiscard]] Polygon outline(Vec2 origin) const;
};

/// The parts of `region` that are not in `other`, in order of bearing.
std::vector<Patch> difference(const StarRegion& region, const StarRegion& other);

}  // namespace hitcheck::sight
