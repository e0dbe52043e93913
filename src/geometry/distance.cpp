#include "geometry/distance.h"

#include "geometry/trig.h"

namespace hitcheck {
namespace {

/// The signed area that the triangle (origin, a, b) shares with a disc about the origin.
double wedge_within(Vec2 a, Vec2 b, double squared_radius) {
  const auto sector = [&](Vec2 from, Vec2 to) {
    return to_radians(atan2_degrees({dot(from, to), cross(from, to)})) * squared_radius / 2;
  };
  const Vec2 edge = b - a;
  const double middle = -dot(a, edge) / dot(edge, edge);
  const double square = middle * middle - (dot(a, a) - squared_radius) / dot(edge, edge);
  if (square <= 0) return sector(a, b);
  const Vec2 in = mix(a, b, std::clamp(middle - std::sqrt(square), 0.0, 1.0));
  const Vec2 out =
      middle + std::sqrt(square) >= 1 ? b : mix(a, b, std::max(middle + std::sqrt(square), 0.0));
  return sector(a, in) + cross(in, out) / 2 + sector(out, b);
}

}  // namespace

double triangle_distance(Vec3 point, const Triangle& triangle) {
  const Vec3 normal = normalized(area_normal(triangle));
  double least = infinity;
  bool inside = true;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 next = triangle[(i + 1) % 3];
    inside = inside && dot(cross(next - triangle[i], point - triangle[i]), normal) > 0;
    least = std::min(least, length(point - nearest_on_segment(point, triangle[i], next)));
  }
  return inside ? std::abs(dot(point - triangle[0], normal)) : least;
}

double area_within(const Triangle& triangle, Vec3 centre, double radius) {
  const double whole = length(area_normal(triangle)) / 2;
  if (whole == 0 ||
      std::ranges::all_of(triangle, [&](Vec3 corner) { return length(corner - centre) <= radius; }))
    return whole;
  if (triangle_distance(centre, triangle) >= radius) return 0;
  const Vec3 normal = normalized(area_normal(triangle));
  const Vec3 along = normalized(triangle[1] - triangle[0]);
  const auto flat = [&](std::size_t i) {
    return Vec2{dot(triangle[i % 3] - centre, along),
                dot(triangle[i % 3] - centre, cross(normal, along))};
  };
  const double height = dot(centre - triangle[0], normal);
  double area = 0;
  for (std::size_t i = 0; i < 3; ++i)
    area += wedge_within(flat(i), flat(i + 1), radius * radius - height * height);
  return std::clamp(area, 0.0, whole);
}

double segment_distance(Vec3 a0, Vec3 a1, Vec3 b0, Vec3 b1) {
  // Start where the two lines are nearest. Projecting across and back then accounts for the ends.
  const Vec3 normal = cross(a1 - a0, b1 - b0);
  const double squared = dot(normal, normal);
  const double along = squared > 0 ? dot(cross(b0 - a0, b1 - b0), normal) / squared : 0;
  const Vec3 on_b = nearest_on_segment(mix(a0, a1, std::clamp(along, 0.0, 1.0)), b0, b1);
  return length(on_b - nearest_on_segment(on_b, a0, a1));
}

}  // namespace hitcheck
