// A round outline grows from a few of its extreme points: each edge is split at the point that lies
// farthest beyond it, until none lies beyond by more than the tolerance.
#include "geometry/outline.h"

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

/// Gilbert, Johnson and Keerthi's algorithm, in the plane.
template <class Support>
double outline_distance(const CurvedOutline& first, Support second, double enough) {
  constexpr double accuracy = 1e-8;
  constexpr int most_rounds = 100;
  const auto support = [&](Vec2 outward) { return first.support(outward) - second(outward * -1); };
  Vec2 nearest = support({1, 0});
  Segment2 edge{nearest, nearest};
  for (int round = 0; round < most_rounds && length(nearest) > accuracy; ++round) {
    const Vec2 inward = normalized(nearest) * -1;
    const Vec2 point = support(inward);
    const double at_least = -dot(point, inward);
    if (at_least > enough || length(nearest) - at_least < accuracy) break;
    const double turn = cross(edge.a, edge.b);
    if (turn * cross(edge.b, point) > 0 && turn * cross(point, edge.a) > 0) return 0;
    const Vec2 by_a = nearest_on_segment({}, edge.a, point);
    const Vec2 by_b = nearest_on_segment({}, edge.b, point);
    const bool keeps_a = length(by_a) < length(by_b);
    if (length(keeps_a ? by_a : by_b) >= length(nearest)) break;
    (keeps_a ? edge.b : edge.a) = point;
    nearest = keeps_a ? by_a : by_b;
  }
  return length(nearest) > accuracy ? length(nearest) : 0;
}

}  // namespace

Vec2 CurvedOutline::support(Vec2 outward) const {
  const View view{camera};
  return farthest(solid, view, outward, view.project(solid.transform.origin));
}

Rect CurvedOutline::bounds() const {
  return {{support({-1, 0}).x, support({0, -1}).y}, {support({1, 0}).x, support({0, 1}).y}};
}

double distance(const CurvedOutline& a, const CurvedOutline& b, double enough) {
  return outline_distance(
      a, [&](Vec2 outward) { return b.support(outward); }, enough);
}

double distance(const CurvedOutline& a, std::span<const Vec2> convex, double enough) {
  return outline_distance(
      a,
      [&](Vec2 outward) {
        return std::ranges::max(convex, {}, [&](Vec2 corner) { return dot(corner, outward); });
      },
      enough);
}

Polygon footprint(const Convex& solid, double precision) {
  return outline_of(solid, {}, precision);
}

Polygon perspective_outline(const Convex& solid, Vec3 camera, double plane_z, double precision) {
  return outline_of(solid, {camera, plane_z}, precision);
}

}  // namespace hitcheck
