// A wall is whatever reaches above a step from the floor at its foot, so stairs are none. The spans
// beside it get its nearest point exactly, and hand that on. An agent passes between two walls if
// their nearest points are its width apart, which is true at any size of cell.
#include "nav/walls.h"

#include "geometry/grid_cells.h"
#include "physics/convex_distance.h"

namespace hitcheck {
namespace {

/// Any point lies within this share of a cell from some centre.
constexpr double half_diagonal = 0.7072;

/// From `point` to the part of the triangle between two heights, seen from above.
std::optional<Vec2> way_to_part(const Triangle& triangle, Interval heights, Vec2 point) {
  std::array<Vec2, 6> corners;
  std::size_t count = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 a = triangle[i];
    const Vec3 b = triangle[(i + 1) % 3];
    if (std::max(a.z, b.z) < heights.low || std::min(a.z, b.z) > heights.high) continue;
    for (const Vec3 end : {a, b}) {
      const double z = std::clamp(end.z, heights.low, heights.high);
      corners[count++] = (z == end.z ? end : mix(a, b, (z - a.z) / (b.z - a.z))).xy() - point;
    }
  }
  std::optional<Vec2> way;
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 nearest = nearest_on_segment(Vec2(), corners[i], corners[(i + 1) % count]);
    if (!way || dot(nearest, nearest) < dot(*way, *way)) way = nearest;
  }
  return way;
}

class WallFinder {
 public:
  WallFinder(const AgentSettings& agent, GridRows band, Floor& floor)
      : agent_(agent),
        band_(band),
        floor_(floor),
        cell_(floor.grid.cell),
        knee_(agent.rise_over(cell_) + 0.1) {}

  void add(const Triangle& triangle) {
    const Aabb box = bounds_of(triangle);
    const Vec3 normal = area_normal(triangle);
    const bool upright = std::abs(normal.z) <= 1e-6 * length(normal);
    const Vec2 rise = upright ? Vec2() : normal.xy() / -normal.z;
    const double spread = upright ? infinity : (std::abs(rise.x) + std::abs(rise.y)) * cell_;
    for_cells_near(floor_.grid, band_, triangle, cell_ + 1e-6, [&](std::size_t cell, Vec2 centre) {
      const double z = triangle[0].z + dot(rise, centre - triangle[0].xy());
      meet(
          cell, centre, {std::max(z - spread, box.low.z), std::min(z + spread, box.high.z)},
          [&](const Ray& ray) { return crossing(ray, triangle); },
          [&](Interval heights) { return way_to_part(triangle, heights, centre); });
    });
  }

  void add(const World::Round& round) {
    const Convex solid = convex_pieces(round.source).front();
    for_cells_in(floor_.grid, band_, round.bounds.footprint().grown(cell_),
                 [&](std::size_t cell, Vec2 centre) {
                   const auto entry = [&](const Ray& ray) {
                     const auto inside = round.solid.span(ray);
                     return inside ? std::optional(inside->low) : std::nullopt;
                   };
                   meet(cell, centre, {round.bounds.low.z, round.bounds.high.z}, entry,
                        [&](Interval heights) {
                          const Vec3 nearest = nearest_point(
                              solid, Convex::swept_sphere(at_height(centre, heights.low),
                                                          at_height(centre, heights.high), 0));
                          return Interval{heights.low - 1, heights.high + 1}.holds(nearest.z)
                                     ? std::optional(nearest.xy() - centre)
                                     : std::nullopt;
                        });
                 });
  }

 private:
  /// `reach` holds the part's heights near this cell.
  template <class Cross, class WayTo>
  void meet(std::size_t cell, Vec2 centre, Interval reach, Cross cross, WayTo way_to) {
    for (SpanId span = floor_.first[cell]; span < floor_.first[cell + 1]; ++span) {
      FloorSpan& own = floor_.spans[span];
      if (reach.high < own.z + agent_.max_step) return;
      if (reach.low > own.z + std::max(agent_.headroom - 0.1, 2 * knee_)) continue;
      for (std::size_t side = 0; side < 2; ++side) {
        if (own.next[side] == no_span) continue;
        const double z = std::max(own.z, floor_.spans[own.next[side]].z) + agent_.max_step + 0.1;
        const auto at = cross(Ray{at_height(centre, z), at_height(cell_sides[side], 0)});
        if (at && *at >= 0 && *at <= cell_) own.next[side] = no_span;
      }
      const Interval body{own.z + knee_, own.z + agent_.headroom - 0.1};
      if (floor_.to_wall.empty() || body.size() < 0) continue;
      const std::optional<Vec2> way = way_to(body);
      Vec2& known = floor_.to_wall[span];
      if (way && dot(*way, *way) < std::min(dot(known, known), cell_ * cell_)) known = *way;
    }
  }

  const AgentSettings& agent_;
  GridRows band_;
  Floor& floor_;
  double cell_;
  double knee_;
};

}  // namespace

void meet_walls(const World& world, const AgentSettings& agent, GridRows band, Floor& floor) {
  WallFinder finder(agent, band, floor);
  world.for_parts_over(
      floor.grid.bounds_of(band).grown(floor.grid.cell),
      [&](const World::Face& face) { finder.add(face.triangle); },
      [&](const World::Round& round) { finder.add(round); });
}

void measure_room(double radius, Floor& floor) {
  const double cell = floor.grid.cell;
  std::vector<SpanId> reached;
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    if (floor.to_wall[span].x < infinity) reached.push_back(span);
  }
  for (std::size_t i = 0; i < reached.size(); ++i) {
    const SpanId span = reached[i];
    for (std::size_t side = 0; side < 4; ++side) {
      const SpanId next = floor.spans[span].next[side];
      const Vec2 way = floor.to_wall[span] - cell_sides[side] * cell;
      if (next == no_span || dot(way, way) > (radius + cell) * (radius + cell) ||
          dot(way, way) >= dot(floor.to_wall[next], floor.to_wall[next]) - 1e-6)
        continue;
      floor.to_wall[next] = way;
      reached.push_back(next);
    }
  }
  for (const SpanId span : reached) {
    FloorSpan& own = floor.spans[span];
    const Vec2 way = floor.to_wall[span];
    own.fits_agent = length(way) >= radius - half_diagonal * cell;
    for (std::size_t side = 0; side < 4 && own.fits_agent; ++side) {
      if (own.next[side] == no_span) continue;
      const Vec2 other = floor.to_wall[own.next[side]] + cell_sides[side] * cell;
      // The two walls of a corner are not opposite, and nobody needs to pass between them.
      own.fits_agent = length(other - way) >= 2 * radius - 1e-6 ||
                       dot(way, other) > -0.3 * length(way) * length(other);
    }
  }
}

}  // namespace hitcheck
