#include "geometry/polygon.h"

#include <tuple>

#include "geometry/trig.h"

namespace hitcheck {
namespace {

Vec2 corner_after(std::span<const Vec2> polygon, std::size_t index) {
  return polygon[index + 1 == polygon.size() ? 0 : index + 1];
}

/// The widest gap between an edge of `a` and all of `b`. As the edges turn, the corner of `b` that
/// is nearest to them only moves forward, so one lap of each is enough.
double gap_across_edges(std::span<const Vec2> a, std::span<const Vec2> b) {
  double widest = -infinity;
  std::size_t nearest = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    const Vec2 outward = normalized(perpendicular(a[i] - corner_after(a, i)));
    const auto gap = [&](Vec2 point) { return dot(point - a[i], outward); };
    // After a sharp corner the walk could start at the far side and stop there.
    if (i == 0 || dot(a[i] - a[i - 1], corner_after(a, i) - a[i]) <= 0) {
      nearest = static_cast<std::size_t>(std::ranges::min_element(b, {}, gap) - b.begin());
    }
    for (std::size_t step = 1;
         step < b.size() && gap(corner_after(b, nearest)) <= gap(b[nearest]) + 1e-9; ++step) {
      nearest = (nearest + 1) % b.size();
    }
    widest = std::max(widest, gap(b[nearest]));
  }
  return widest;
}

bool has_parting_edge(std::span<const Vec2> a, std::span<const Vec2> b, double slack) {
  for (std::size_t i = 0; i < a.size(); ++i) {
    const Vec2 outward = perpendicular(a[i] - corner_after(a, i));
    double least = infinity;
    for (const Vec2 point : b) least = std::min(least, dot(point - a[i], outward));
    if (least > 0 && least * least > slack * slack * dot(outward, outward)) return true;
  }
  return false;
}

}  // namespace

double signed_area(std::span<const Vec2> polygon) {
  double twice = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) {
    twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
  }
  return twice / 2;
}

// Andrew's monotone chain.
Polygon convex_hull(std::vector<Vec2> points) {
  std::ranges::sort(points, [](Vec2 a, Vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 3) return points;
  Polygon hull;
  for (int side = 0; side < 2; ++side) {
    const std::size_t start = hull.size();
    for (const Vec2 point : points) {
      while (hull.size() >= start + 2 &&
             cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
        hull.pop_back();
      }
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

double separation(std::span<const Vec2> a, std::span<const Vec2> b) {
  const double gap = std::max(gap_across_edges(a, b), gap_across_edges(b, a));
  // Two flat outlines on one line have no edge across which their gap would show.
  if (gap != 0 || (a.size() >= 3 && b.size() >= 3)) return gap;
  const Segment2 link = shortest_link(a, b);
  return length(link.b - link.a);
}

bool overlap(std::span<const Vec2> a, std::span<const Vec2> b, double slack) {
  if (a.size() < 3 || b.size() < 3 || a.size() * b.size() > 400) return separation(a, b) <= slack;
  return !has_parting_edge(a, b, slack) && !has_parting_edge(b, a, slack);
}

// Walks the rim of the Minkowski difference, whose edges are those of both in order of their angle.
Segment2 shortest_link(std::span<const Vec2> a, std::span<const Vec2> b) {
  const auto order = [](Vec2 point) { return std::pair(point.x, point.y); };
  const auto first_a = static_cast<std::size_t>(std::ranges::min_element(a, {}, order) - a.begin());
  const auto first_b = static_cast<std::size_t>(std::ranges::max_element(b, {}, order) - b.begin());
  Segment2 best{a.front(), b.front()};
  for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
    const Vec2 on_a = a[(first_a + i) % a.size()];
    const Vec2 on_b = b[(first_b + j) % b.size()];
    const Vec2 next_a = a[(first_a + i + 1) % a.size()];
    const Vec2 next_b = b[(first_b + j + 1) % b.size()];
    const auto turned = [&](Vec2 edge) { return order(edge) < std::pair(0.0, 0.0); };
    const bool a_first = turned(next_a - on_a) == turned(on_b - next_b)
                             ? cross(next_a - on_a, on_b - next_b) >= 0
                             : turned(on_b - next_b);
    const bool along_a = j == b.size() || (i < a.size() && a_first);
    const Segment2 link = along_a ? Segment2{nearest_on_segment(on_b, on_a, next_a), on_b}
                                  : Segment2{on_a, nearest_on_segment(on_a, on_b, next_b)};
    if (dot(link.b - link.a, link.b - link.a) < dot(best.b - best.a, best.b - best.a)) best = link;
    ++(along_a ? i : j);
  }
  return best;
}

// Sutherland and Hodgman's algorithm.
Polygon clipped(Polygon polygon, std::span<const Vec2> window) {
  for (std::size_t edge = 0; edge < window.size(); ++edge) {
    const Vec2 along = corner_after(window, edge) - window[edge];
    Polygon kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Vec2 next = corner_after(polygon, i);
      const double here = cross(along, polygon[i] - window[edge]);
      const double there = cross(along, next - window[edge]);
      if (here >= 0) kept.push_back(polygon[i]);
      if ((here < 0) != (there < 0)) kept.push_back(mix(polygon[i], next, here / (here - there)));
    }
    polygon = std::move(kept);
  }
  return polygon;
}

bool contains(std::span<const Vec2> polygon, Vec2 point) {
  bool inside = false;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec2 a = polygon[i];
    const Vec2 b = corner_after(polygon, i);
    if ((a.y > point.y) != (b.y > point.y) &&
        point.x < mix(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
      inside = !inside;
  }
  return inside;
}

Polygon corners_of(const Rect& rect) {
  return {rect.low, {rect.high.x, rect.low.y}, rect.high, {rect.low.x, rect.high.y}};
}

Polygon regular_polygon(Vec2 centre, double radius, int corners) {
  Polygon result;
  for (int i = 0; i < corners; ++i)
    result.push_back(centre + sincos_degrees(360.0 * i / corners) * radius);
  return result;
}

}  // namespace hitcheck
