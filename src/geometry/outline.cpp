// A round outline grows from a few of its extreme points: each edge is split at the point that lies
// farthest beyond it, until none lies beyond by more than the tolerance.
#include "geometry/outline.h"

#include <optional>

namespace hitcheck {
namespace {

struct View {
  std::optional<Vec3> camera;
  double plane_z = 0;

  [[nodiscard]] Vec2 project(Vec3 point) const {
    if (!camera) return point.xy();
    return mix(camera->xy(), point.xy(), (camera->z - plane_z) / (camera->z - point.z));
  }

  /// The normal of the plane that projects onto the line through `point` with normal `outward`.
  [[nodiscard]] Vec3 lift(Vec2 outward, Vec2 point) const {
    return at_height(outward,
                     camera ? dot(outward, point - camera->xy()) / (camera->z - plane_z) : 0);
  }
};

/// The outline's farthest point toward `outward`. Under perspective each round tilts the plane to
/// pass through the last point found (Dinkelbach's method), which settles within a few.
Vec2 farthest(const Convex& solid, const View& view, Vec2 outward, Vec2 start) {
  Vec2 best = view.project(solid.support(view.lift(outward, start)));
  for (int round = 0; view.camera && round < 20; ++round) {
    const Vec2 next = view.project(solid.support(view.lift(outward, best)));
    if (dot(next - best, outward) <= 0) break;
    best = next;
  }
  return best;
}

Polygon outline_of(const Convex& solid, const View& view, double precision) {
  Polygon points;
  for (const Vec3 corner : solid.corners()) points.push_back(view.project(corner));
  if (!points.empty()) return convex_hull(std::move(points));

  const Vec2 centre = view.project(solid.transform.origin);
  for (const Vec2 outward : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
    points.push_back(farthest(solid, view, outward, centre));
  }
  const double tolerance =
      std::max(precision * length(Rect::around(points).size()), 1e-13 * length(centre));
  std::vector<Segment2> edges(4);
  for (std::size_t i = 0; i < 4; ++i) edges[i] = {points[i], points[(i + 1) % 4]};
  while (!edges.empty()) {
    const auto [a, b] = edges.back();
    edges.pop_back();
    if (length(a - b) <= tolerance) continue;
    const Vec2 outward = normalized(perpendicular(a - b));
    const Vec2 point = farthest(solid, view, outward, a);
    if (dot(point - a, outward) <= tolerance) continue;
    points.push_back(point);
    edges.push_back({a, point});
    edges.push_back({point, b});
  }
  return convex_hull(std::move(points));
}

}  // namespace

Polygon footprint(const Convex& solid, double precision) {
  return outline_of(solid, {}, precision);
}

Polygon perspective_outline(const Convex& solid, Vec3 camera, double plane_z, double precision) {
  return outline_of(solid, {camera, plane_z}, precision);
}

}  // namespace hitcheck
