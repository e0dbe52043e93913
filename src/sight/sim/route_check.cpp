#include "sight/sim/route_check.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "geometry/point_text.h"
#include "nav/build_floor.h"
#include "nav/find_spans.h"
#include "nav/obstacles.h"
#include "nav/paths.h"

namespace hitcheck::sight {
namespace {

constexpr Rule route_through_wall{"route-through-wall", Severity::warning};
constexpr Rule route_not_walkable{"route-not-walkable", Severity::warning};

struct RouteWalker {
  const std::string& name;
  const Place& place;
  const Motion& route;
  AgentSettings agent;
  double most_above_floor = 0;  // A point that is higher than this flies.
};

std::optional<Vec3> feet_under(const World& world, const RouteWalker& walker, Vec3 point) {
  std::vector<double> heights = floors_at(world, point.xy(), walker.agent);
  std::erase_if(heights, [&](double z) {
    return z > point.z + walker.agent.max_step || z < point.z - walker.most_above_floor;
  });
  return heights.empty() ? std::nullopt : std::optional(at_height(point.xy(), heights.back()));
}

std::string way_round(const World& world, const AgentSettings& agent, Vec3 from, Vec3 to,
                      int jobs) {
  constexpr double widest_detour = 2000;
  constexpr std::size_t most_corners = 12;
  const Rect area = Rect::around(std::array{from.xy(), to.xy()}).grown(widest_detour);
  const Floor floor = build_floor(world, Grid::covering(area, walking_cell(area)), agent, jobs);
  const SpanId start = span_near(floor, from, agent.radius, agent.max_step);
  const SpanId end = span_near(floor, to, agent.radius, agent.max_step);
  std::vector<SpanId> corners =
      start == no_span || end == no_span ? std::vector<SpanId>() : find_path(floor, start, end);
  if (corners.empty())
    return fmt::format("No way round was found within {}. Move the points, or mend the level.",
                       length_text(widest_detour));
  corners.pop_back();
  std::vector<std::string> points(corners.size());
  std::ranges::transform(corners, points.begin(),
                         [&](SpanId span) { return point_text(floor.point(span).xy()); });
  return "A route runs straight from point to point. Add points that lead round it" +
         (points.empty() ? "." : ": " + listed(points, most_corners) + ".");
}

void add_obstacle(const SightInput& input, const RouteWalker& walker, const Obstacle& obstacle,
                  const std::string& hint, std::vector<Finding>& findings) {
  const std::string at = point_text(obstacle.feet.xy());
  std::string what = fmt::format(
      "has no floor to walk on at {}, where there is a pit, a ledge or too steep a slope", at);
  if (obstacle.kind == Obstacle::Kind::wall)
    what = fmt::format("walks through {} at {}", quote(input.level.names[obstacle.body]), at);
  if (obstacle.kind == Obstacle::Kind::narrow)
    what = fmt::format("is {} wide, and does not fit past {} at {}",
                       length_text(2 * walker.agent.radius),
                       quote(input.level.names[obstacle.body]), at);
  findings.push_back(
      make_finding(obstacle.kind == Obstacle::Kind::wall ? route_through_wall : route_not_walkable,
                   walker.place, quote(walker.name) + " " + what, hint));
}

void check_route(const SightInput& input, const RouteWalker& walker, int jobs,
                 std::vector<Finding>& findings) {
  constexpr std::size_t most_findings = 6;
  const World& world = input.level.walked();
  const std::span<const MotionKey> keys = walker.route.keys();
  const std::size_t most = findings.size() + most_findings;
  const bool walks = std::ranges::any_of(keys, [&](const MotionKey& key) {
    return feet_under(world, walker, key.travel.offset).has_value();
  });
  for (std::size_t i = 1; i < keys.size() && findings.size() < most; ++i) {
    const Vec3 from = keys[i - 1].travel.offset;
    const Vec3 to = keys[i].travel.offset;
    const auto goes_back = [&](const MotionKey& a, const MotionKey& b) {
      return a.travel.offset == to && b.travel.offset == from;
    };
    if (from == to ||
        std::adjacent_find(keys.begin(), keys.begin() + static_cast<std::ptrdiff_t>(i),
                           goes_back) != keys.begin() + static_cast<std::ptrdiff_t>(i))
      continue;
    if (!walks) {
      if (const auto hit = world.between(from, to))
        add_obstacle(
            input, walker,
            {Obstacle::Kind::wall, from + normalized(to - from) * hit->distance, hit->body},
            "A route runs straight from point to point. Add points that lead round it.", findings);
      continue;
    }
    // An end that is off the floor is taken to be as high above it as the other.
    const std::optional<Vec3> start = feet_under(world, walker, from);
    const std::optional<Vec3> end = feet_under(world, walker, to);
    if (!start && !end) continue;
    const Vec3 first = start.value_or(end.value_or(to) + from - to);
    const Vec3 last = end.value_or(first + to - from);
    std::vector<Obstacle> obstacles = obstacles_between(world, walker.agent, first, last);
    obstacles.resize(std::min(obstacles.size(), most - findings.size()));
    const std::string hint =
        obstacles.empty() ? "" : way_round(world, walker.agent, first, last, jobs);
    for (const Obstacle& obstacle : obstacles)
      add_obstacle(input, walker, obstacle, hint, findings);
  }
}

}  // namespace

std::vector<Finding> check_routes(const SightInput& input, int jobs) {
  constexpr double tallest_walker = 250;
  std::vector<Finding> findings;
  for (const Observer& observer : input.observers) {
    if (observer.is_from_map) continue;
    check_route(input,
                {observer.name, observer.place, observer.route, input.agent,
                 std::max(input.eye_height + 1, tallest_walker)},
                jobs, findings);
  }
  for (const Player& player : input.players) {
    AgentSettings agent = input.agent;
    agent.radius = player.radius;
    agent.headroom = std::clamp(player.height.value_or(infinity),
                                std::min(agent.max_step + 10, agent.headroom), agent.headroom);
    check_route(input, {player.name, player.place, player.route, agent, agent.max_step}, jobs,
                findings);
  }
  return findings;
}

}  // namespace hitcheck::sight
