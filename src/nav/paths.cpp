// A* over the links and their diagonals, and then the corners that can be cut are.
#include "nav/paths.h"

#include <numbers>
#include <queue>
#include <unordered_map>

#include "geometry/grid_cells.h"

namespace hitcheck {
namespace {

SpanId step_to(const Floor& floor, SpanId from, std::size_t side) {
  const SpanId next = from == no_span ? no_span : floor.spans[from].next[side];
  return next != no_span && floor.spans[next].fits_agent ? next : no_span;
}

/// From `to` back to `from`.
std::vector<SpanId> spans_on_way(const Floor& floor, SpanId from, SpanId to) {
  constexpr double near_wall_cost = 1.5;  // So that a way keeps clear of walls where it can.
  const Vec2 goal = floor.point(to).xy();
  std::unordered_map<SpanId, std::pair<double, SpanId>> known{{from, {0, no_span}}};
  using Entry = std::tuple<double, double, SpanId>;  // The estimate, and the cost so far.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (open.emplace(0, 0, from); !open.empty() && std::get<SpanId>(open.top()) != to;) {
    const auto [estimate, cost, span] = open.top();
    open.pop();
    for (std::size_t move = 0; move < 8 && cost <= known.at(span).first; ++move) {
      SpanId next = step_to(floor, span, move % 4);
      if (move >= 4) next = step_to(floor, next, (move + 1) % 4);
      if (next == no_span) continue;
      const bool near_wall = !floor.to_wall.empty() && floor.to_wall[next].x < infinity;
      const double total = cost + floor.grid.cell * (move < 4 ? 1 : std::numbers::sqrt2) *
                                      (near_wall ? near_wall_cost : 1);
      auto& best = known.try_emplace(next, infinity, no_span).first->second;
      if (total >= best.first) continue;
      best = {total, span};
      open.emplace(total + length(floor.point(next).xy() - goal), total, next);
    }
  }
  std::vector<SpanId> spans;
  for (SpanId span = to; !open.empty() && span != no_span; span = known.at(span).second)
    spans.push_back(span);
  return spans;
}

}  // namespace

SpanId span_near(const Floor& floor, Vec3 feet, double reach, double rise) {
  std::pair<double, SpanId> best{infinity, no_span};
  for_cells_in(floor.grid, {0, floor.grid.rows},
               Rect{feet.xy(), feet.xy()}.grown(reach + floor.grid.cell),
               [&](std::size_t cell, Vec2 /*centre*/) {
                 const SpanId span = floor.nearest(cell, feet.z, rise);
                 if (span != no_span && floor.spans[span].fits_agent)
                   best = std::min(best, {length(floor.point(span) - feet), span});
               });
  return best.second;
}

Walk walk_straight(const Floor& floor, SpanId from, Vec2 start, Vec2 end) {
  const Vec2 way = end - start;
  const double half = floor.grid.cell / 2;
  for (Walk walk{from, 0};;) {
    const Vec2 centre = floor.point(walk.span).xy() - start;
    const auto leaves_at = [&](double middle, double step) {
      return step == 0 ? infinity : (middle + (step > 0 ? half : -half)) / step;
    };
    const double by_x = leaves_at(centre.x, way.x);
    const double by_y = leaves_at(centre.y, way.y);
    walk.share = std::clamp(std::min(by_x, by_y), walk.share, 1.0);
    if (walk.share == 1) return walk;
    const std::size_t along_x = way.x > 0 ? 0 : 2;
    const std::size_t along_y = way.y > 0 ? 1 : 3;
    const SpanId next = step_to(floor, walk.span, by_x <= by_y ? along_x : along_y);
    if (next == no_span) return walk;
    walk.span = next;
  }
}

std::vector<SpanId> find_path(const Floor& floor, SpanId from, SpanId to) {
  std::vector<SpanId> left = spans_on_way(floor, from, to);
  std::vector<SpanId> corners;
  if (left.size() == 1) return left;
  while (left.size() > 1) {
    const SpanId start = left.back();
    const auto is_straight = [&](SpanId end) {
      return walk_straight(floor, start, floor.point(start).xy(), floor.point(end).xy()).span ==
             end;
    };
    left.pop_back();
    while (left.size() > 1 && is_straight(left[left.size() - 2])) left.pop_back();
    corners.push_back(left.back());
  }
  return corners;
}

}  // namespace hitcheck
