// The outline of a convex solid on a level plane, seen from straight above or from a camera.
#pragma once

#include <optional>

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

/// A solid's true outline on the plane at height 0, with no polygon for it. Without a camera it is
/// the footprint.
struct CurvedOutline {
  Convex solid;
  std::optional<Vec3> camera;

  [[nodiscard]] Vec2 support(Vec2 outward) const;
  [[nodiscard]] Rect bounds() const;
};

/// 0 if they overlap. Once it is sure to be above `enough`, it is only some number above that.
double distance(const CurvedOutline& a, const CurvedOutline& b, double enough);
double distance(const CurvedOutline& a, std::span<const Vec2> convex, double enough);

}  // namespace hitcheck
