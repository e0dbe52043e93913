#include "sight/sim/routes/route_floor.h"

#include <fmt/core.h>

#include "core/wording.h"
#include "geometry/point_text.h"
#include "nav/build_floor.h"
#include "nav/distances.h"
#include "nav/paths.h"

namespace hitcheck::sight {
namespace {

double cell_for(double floor_area, const Rect& area) {
  constexpr double usual_spans = 60'000;
  double cell = 10;
  while (cell < 25 && floor_area > usual_spans * cell * cell) cell += 5;
  return std::max(cell, walking_cell(area));
}

SpanId span_at_end(const Floor& floor, const Intruder& intruder, std::size_t end) {
  constexpr double rise = 150;  // An actor's location is its centre.
  return span_near(floor, intruder.ends[end], intruder.radius + 30, rise);
}

Floor part_around(const Floor& whole, SpanId start, double radius) {
  const FloorParts parts = walkable_parts(whole, radius);
  std::vector<bool> keep(whole.spans.size());
  std::vector<Vec2> to_wall;
  for (SpanId span = 0; span < keep.size(); ++span) {
    keep[span] = parts.of_span[span] == parts.of_span[start];
    if (keep[span] && !whole.to_wall.empty()) to_wall.push_back(whole.to_wall[span]);
  }
  Floor part = kept(whole, keep);
  part.to_wall = std::move(to_wall);
  return part;
}

void set_places(RouteFloor& route) {
  const Floor& floor = route.floor;
  route.places.resize(floor.spans.size());
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    route.places[span] = floor.point(span);
    const double room = floor.to_wall.empty() ? infinity : length(floor.to_wall[span]);
    if (room < route.radius && route.fits(span))
      route.places[span] = route.places[span] -
                           at_height(normalized(floor.to_wall[span]) * (route.radius - room), 0);
  }
}

RouteFloor on_grid(const SightInput& input, const Intruder& intruder, const Grid& grid, int jobs) {
  check_work(intruder.place, static_cast<double>(grid.size()), 16e6,
             "the rows and columns of the route's cells",
             R"(Give the intruder a larger "cell", or the grid a smaller "area".)");
  const World& world = input.level.walked();
  AgentSettings standing = input.agent;
  standing.radius = intruder.radius;
  AgentSettings lowest = standing;
  if (intruder.crouch) lowest.headroom = std::min(standing.headroom, intruder.crouch->height + 10);
  const Floor whole = build_floor(world, grid, lowest, jobs);
  const std::array ends{span_at_end(whole, intruder, 0), span_at_end(whole, intruder, 1)};
  for (std::size_t end = 0; end < 2; ++end) {
    if (ends[end] == no_span)
      throw InputError(
          rules::invalid_setting, intruder.end_places[end],
          fmt::format("{} has no floor with room to stand on at its {}, {}", quote(intruder.name),
                      end == 0 ? "start" : "goal", point_text(intruder.ends[end])),
          "Move it onto the floor. [x, y] takes the lowest floor there, and [x, y, z] is where the "
          "feet are.");
  }
  RouteFloor route;
  route.radius = intruder.radius;
  route.walls = &world;
  const Vec3 knee = route.knee = {0, 0, standing.max_step + 1};
  route.floor = part_around(whole, ends[0], intruder.radius);
  const Floor& floor = route.floor;
  set_places(route);
  route.can_stand.assign(floor.spans.size(), true);
  if (lowest.headroom < standing.headroom) {
    const Floor upright = build_floor(world, grid, standing, jobs);
    for (SpanId span = 0; span < floor.spans.size(); ++span) {
      const SpanId twin = upright.nearest(floor.spans[span].cell, floor.spans[span].z, 1);
      route.can_stand[span] = twin != no_span && upright.spans[twin].fits_agent;
    }
  }
  const auto own = [&](SpanId span) {
    return floor.nearest(whole.spans[span].cell, whole.spans[span].z, 1e-6);
  };
  route.start = own(ends[0]);
  route.goal = own(ends[1]);
  route.reaches_goal = route.goal != no_span;
  if (!route.reaches_goal)
    route.goal = span_near(floor, intruder.ends[1], length(grid.bounds().size()), infinity);
  for (std::size_t end = 0; end < (route.reaches_goal && route.start != route.goal ? 2 : 1);
       ++end) {
    Vec3& place = route.places[end == 0 ? route.start : route.goal];

    const Vec3 exact = at_height(intruder.ends[end].xy(), place.z);
    if (!world.between(place + knee, exact + knee)) place = exact;
  }
  route.left = distances_from(floor, route.places, {&route.goal, 1},
                              [&](SpanId span) { return route.fits(span); });
  return route;
}

}  // namespace

std::vector<RouteFloor::Passed> RouteFloor::straight(SpanId from, SpanId to) const {
  constexpr double off_the_floor = 15;  // The feet may cut through stairs by this much.
  const Vec2 first = floor.point(from).xy();
  const Vec2 last = floor.point(to).xy();
  const int strides = static_cast<int>(std::ceil(2 * length(last - first) / floor.grid.cell)) | 1;
  std::vector<Passed> passed{{from, {0, 0}}};
  for (int stride = 1; stride <= strides; ++stride) {
    const Interval share{(stride - 1.0) / strides, 1.0 * stride / strides};
    const Walk walk = walk_straight(floor, passed.back().span, mix(first, last, share.low),
                                    mix(first, last, share.high));
    passed.back().share.high = share.high;
    if (walk.share < 1) return {};
    if (walk.span == passed.back().span) continue;
    if (std::abs(floor.spans[walk.span].z - mix(places[from].z, places[to].z, share.high)) >
        off_the_floor)
      return {};
    if (!floor.to_wall.empty() && floor.to_wall[walk.span].x < infinity) {
      const Vec2 wall = floor.point(walk.span).xy() + floor.to_wall[walk.span];
      if (length(nearest_on_segment(wall, places[from].xy(), places[to].xy()) - wall) <
          radius - 0.5)
        return {};
    }
    passed.push_back({walk.span, share});
  }
  // A wall may stand in the corner of a cell that is floor.
  if (passed.back().span != to || walls->between(places[from] + knee, places[to] + knee)) return {};
  return passed;
}

RouteFloor route_floor(const SightInput& input, const Intruder& intruder, double floor_area,
                       int jobs) {
  Rect area = input.floor.value().grid.bounds();
  for (const Vec3 end : intruder.ends) {
    if (input.level.walked().bounds().footprint().holds({end.xy(), end.xy()}))
      area.add(Rect{end.xy(), end.xy()}.grown(100));
  }
  const double cell = intruder.cell.value_or(cell_for(floor_area, area));
  RouteFloor route = on_grid(input, intruder, Grid::covering(area, cell), jobs);
  // Wide cells find a narrow door only by luck.
  if (route.reaches_goal || intruder.cell || cell == walking_cell(area)) return route;
  return on_grid(input, intruder, Grid::covering(area, walking_cell(area)), jobs);
}

}  // namespace hitcheck::sight
