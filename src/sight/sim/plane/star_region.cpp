// Regions combine two at a time in one sweep round the origin, and many by divide and conquer.
// Every pair of limits is compared afresh, so crossing, doubled and touching walls need no care.
#include "sight/sim/plane/star_region.h"

#include <array>

#include "geometry/trig.h"

namespace hitcheck::sight {
namespace {

void append(StarRegion& region, const Sector& sector) {
  if (sector.to <= sector.from) return;
  if (!region.empty() && region.back().limit == sector.limit) {
    region.back().to = sector.to;
  } else {
    region.push_back(sector);
  }
}

/// `inside` from one bearing on round to the other, and `outside` for the rest.
StarRegion wedge(Bearing from, Bearing to, Limit inside, Limit outside) {
  if (from > to) return wedge(to, from, outside, inside);
  StarRegion region;
  append(region, {0, from, outside});
  append(region, {from, to, inside});
  append(region, {to, 4, outside});
  return region;
}

/// Where two limits may meet, in order. An unused place holds 0.
std::array<Bearing, 2> crossings(const Limit& a, const Limit& b) {
  if (!a.is_wall()) return b.is_wall() ? crossings(b, a) : std::array<Bearing, 2>{};
  if (b.is_wall()) {
    const Vec2 direction = perpendicular(a.wall - b.wall);
    return {0, bearing_of(dot(direction, a.wall) < 0 ? direction * -1 : direction)};
  }
  const Vec2 foot = a.wall / dot(a.wall, a.wall);
  const double room = b.radius * b.radius - dot(foot, foot);
  if (room < 0 || room == infinity) return {};
  const Vec2 along = normalized(perpendicular(foot)) * std::sqrt(room);
  const auto [first, second] = std::minmax({bearing_of(foot - along), bearing_of(foot + along)});
  return {first, second};
}

bool is_nearer(const Limit& a, const Limit& b, Bearing bearing) {
  constexpr double clearly = 1 - 1e-10;
  const double to_a = a.distance_at(bearing);
  const double to_b = b.distance_at(bearing);
  if (to_a < to_b * clearly || to_b < to_a * clearly) return to_a < to_b;
  return std::pair(a.is_wall(), a.body) <= std::pair(b.is_wall(), b.body);
}

/// Calls `visit(from, to, a, b, a_is_nearer)` for stretches in which the two limits do not cross.
template <class Visit>
void overlay(const StarRegion& first, const StarRegion& second, Visit visit) {
  auto a = first.begin();
  auto b = second.begin();
  for (Bearing from = 0; from < 4;) {
    const Bearing end = std::min(a->to, b->to);
    const auto [early, late] = crossings(a->limit, b->limit);
    for (const Bearing to : {early, late, end}) {
      if (to <= from || to > end) continue;
      visit(from, to, a->limit, b->limit, is_nearer(a->limit, b->limit, (from + to) / 2));
      from = to;
    }
    if (a->to == end) ++a;
    if (b->to == end) ++b;
  }
}

enum class Keep { nearer, farther };

StarRegion envelope(std::span<StarRegion> regions, Keep keep) {
  if (regions.empty()) return disc(keep == Keep::nearer ? infinity : 0);
  if (regions.size() == 1) return std::move(regions.front());
  const std::size_t half = regions.size() / 2;
  StarRegion result;
  overlay(envelope(regions.first(half), keep), envelope(regions.subspan(half), keep),
          [&](Bearing from, Bearing to, const Limit& a, const Limit& b, bool a_is_nearer) {
            append(result, {from, to, a_is_nearer == (keep == Keep::nearer) ? a : b});
          });
  return result;
}

Polygon moved(Polygon points, Vec2 origin) {
  for (Vec2& point : points) point = point + origin;
  return points;
}

}  // namespace

Vec2 direction_of(Bearing bearing) {
  if (bearing <= 2) return {1 - bearing, 1 - std::abs(1 - bearing)};
  return {bearing - 3, std::abs(3 - bearing) - 1};
}

double degrees_between(Bearing from, Bearing to) {
  const auto degrees = [](Bearing bearing) {
    return atan2_degrees(direction_of(bearing)) + (bearing > 2 ? 360 : 0);
  };
  return degrees(to) - degrees(from) + (to < from ? 360 : 0);
}

double Limit::distance_at(Bearing bearing) const {
  return is_wall() ? length(point_at(bearing)) : radius;
}

Vec2 Limit::point_at(Bearing bearing) const {
  const Vec2 direction = direction_of(bearing);
  return is_wall() ? direction / dot(wall, direction) : normalized(direction) * radius;
}

double Sector::area() const {
  if (limit.is_wall()) return cross(limit.point_at(from), limit.point_at(to)) / 2;
  return limit.radius * limit.radius * to_radians(degrees_between(from, to)) / 2;
}

void Sector::trace(Polygon& outline) const {
  const int pieces = limit.is_wall() || limit.radius == 0
                         ? 1
                         : 1 + static_cast<int>(2 * degrees_between(from, to));
  for (int i = 0; i <= pieces; ++i)
    outline.push_back(limit.point_at(mix(from, to, 1.0 * i / pieces)));
}

StarRegion disc(double radius) {
  return {{0, 4, {.radius = radius}}};
}

StarRegion cone(double yaw, double angle, double far, double near) {
  if (angle > 360 - 1e-9) return disc(far);
  return wedge(bearing_of(sincos_degrees(yaw - angle / 2)),
               bearing_of(sincos_degrees(yaw + angle / 2)), {.radius = far}, {.radius = near});
}

StarRegion bounded_by(const Segment2& segment, std::size_t body, double elsewhere) {
  auto [a, b] = segment;
  if (cross(a, b) < 0) std::swap(a, b);
  // Seen edge on, a wall hides nothing, and its distance along a bearing is mostly rounding.
  if (cross(a, b) <= 1e-10 * length(a) * length(b)) return disc(elsewhere);
  return wedge(bearing_of(a), bearing_of(b), wall_limit({a, b}, body), {.radius = elsewhere});
}

StarRegion intersection_of(std::vector<StarRegion> regions) {
  return envelope(regions, Keep::nearer);
}

StarRegion union_of(std::vector<StarRegion> regions) {
  return envelope(regions, Keep::farther);
}

double area_of(const StarRegion& region) {
  double area = 0;
  for (const Sector& sector : region) area += sector.area();
  return area;
}

Polygon outline_of(const StarRegion& region, Vec2 origin) {
  Polygon outline;
  for (const Sector& sector : region) sector.trace(outline);
  return moved(std::move(outline), origin);
}

double Patch::area() const {
  return outer.area() - Sector{outer.from, outer.to, inner}.area();
}

Polygon Patch::outline(Vec2 origin) const {
  Polygon points;
  Sector{outer.from, outer.to, inner}.trace(points);
  std::ranges::reverse(points);
  outer.trace(points);
  return moved(std::move(points), origin);
}

std::vector<Patch> difference(const StarRegion& region, const StarRegion& other) {
  std::vector<Patch> patches;
  overlay(other, region,
          [&](Bearing from, Bearing to, const Limit& inner, const Limit& outer, bool beyond) {
            const Patch patch{{from, to, outer}, inner};
            if (beyond && patch.area() > 1e-6) patches.push_back(patch);
          });
  return patches;
}

}  // namespace hitcheck::sight
