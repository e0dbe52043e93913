#include "nav/ground.h"

#include "nav/build_floor.h"
#include "nav/paths.h"

namespace hitcheck {

Ground::Ground(const World& world, const Rect& area, const AgentSettings& agent)
    : agent_(agent),
      floor_(build_floor(world, Grid::covering(area, walking_cell(area)), agent, 1)),
      parts_(walkable_parts(floor_, agent.radius)) {}

std::optional<Ground::Footing> Ground::footing_at(Vec3 feet) const {
  const SpanId span = span_near(floor_, feet, 0, agent_.max_step);
  return span == no_span ? std::nullopt : std::optional(Footing{feet.xy(), span});
}

Ground::Footing Ground::walked(const Footing& from, Vec2 to) const {
  const Walk walk = walk_straight(floor_, from.span, from.point, to);
  return {walk.share == 1 ? to : mix(from.point, to, walk.share), walk.span};
}

Ground::Footing Ground::moved(const Footing& from, Vec2 step) const {
  const Vec2 wanted = from.point + step;
  const Footing end = walked(from, wanted);
  const Vec2 to_wall = floor_.to_wall.empty() ? Vec2{infinity, 0} : floor_.to_wall[end.span];
  if (to_wall.x < infinity) {
    const Vec2 toward = normalized(to_wall);
    const double depth =
        agent_.radius - dot(floor_.point(end.span).xy() + to_wall - wanted, toward);
    if (depth > 0) return walked(end, wanted - toward * depth);
  }
  // Along a ledge, one axis at a time.
  const Footing along = end.point == wanted ? end : walked(end, {wanted.x, end.point.y});
  return along.point == wanted ? along : walked(along, {along.point.x, wanted.y});
}

std::vector<SpanId> Ground::path(SpanId from, SpanId to) const {
  constexpr std::size_t most_kept = 100'000;
  if (to == no_span || parts_.of_span[from] != parts_.of_span[to]) return {};
  std::unique_lock lock(mutex_);
  if (const auto known = paths_.find({from, to}); known != paths_.end()) return known->second;
  lock.unlock();
  std::vector<SpanId> corners = find_path(floor_, from, to);
  std::ranges::reverse(corners);
  lock.lock();
  if (paths_.size() < most_kept) paths_[{from, to}] = corners;
  return corners;
}

Vec2 Ground::next_point(const Footing& from, Vec3 goal, double reach, Way& way) const {
  constexpr double stale_beyond = 100;
  const Footing straight = walked(from, goal.xy());
  if (length(at_height(straight.point, height_at(straight)) - goal) <=
          std::max(reach, agent_.max_step) &&
      length(straight.point - goal.xy()) <= reach) {
    way = {};
    return goal.xy();
  }
  if (!(length(way.goal - goal) <= stale_beyond))
    way = {goal, path(from.span, span_near(floor_, goal, agent_.radius, agent_.headroom / 2))};
  const auto is_passed = [&](SpanId corner, SpanId next) {
    return corner == from.span ||
           length(floor_.point(corner).xy() - from.point) <= floor_.grid.cell ||
           walked(from, floor_.point(next).xy()).span == next;
  };
  while (way.corners.size() > 1 &&
         is_passed(way.corners.back(), way.corners[way.corners.size() - 2]))
    way.corners.pop_back();
  return way.corners.empty() ? goal.xy() : floor_.point(way.corners.back()).xy();
}

}  // namespace hitcheck
