// The floor's own rules, tried along the line itself, so that no cell's centre decides.
#include "nav/obstacles.h"

#include "nav/find_spans.h"

namespace hitcheck {
namespace {

std::optional<double> height_near(const World& world, AgentSettings agent, Vec3 feet, double rise) {
  // Looking for a crack to stand over takes longer, and is seldom needed.
  for (const double radius : {0.0, agent.radius}) {
    agent.radius = radius;
    const std::vector<double> heights = floors_at(world, feet.xy(), agent);
    const auto nearest =
        std::ranges::min_element(heights, {}, [&](double z) { return std::abs(z - feet.z); });
    if (nearest != heights.end() && std::abs(*nearest - feet.z) <= rise) return *nearest;
  }
  return std::nullopt;
}

std::optional<std::size_t> pinching_body(const World& world, const AgentSettings& agent, Vec3 feet,
                                         Vec2 way) {
  const double width = 2 * agent.radius;
  for (const double z : {agent.max_step + 0.1, mix(agent.max_step, agent.headroom, 0.6)}) {
    std::array<std::pair<Vec2, std::size_t>, 2> sides{{{{infinity, 0}, 0}, {{-infinity, 0}, 0}}};
    for (const Wall& wall : world.section(feet.z + z, Rect{feet.xy(), feet.xy()}.grown(width))) {
      const Vec2 to_wall =
          nearest_on_segment(feet.xy(), wall.segment.a, wall.segment.b) - feet.xy();
      auto& side = sides[cross(way, to_wall) > 0 ? 0 : 1];
      // What lies ahead or behind is a wall or a stair.
      if (std::abs(cross(way, to_wall)) > std::abs(dot(way, to_wall)) &&
          length(to_wall) < length(side.first))
        side = {to_wall, wall.body};
    }
    if (length(sides[0].first - sides[1].first) < width - 1e-6)
      return sides[length(sides[0].first) < length(sides[1].first) ? 0 : 1].second;
  }
  return std::nullopt;
}

/// `z` is the floor at its end, if there is one.
std::optional<RayHit> wall_in_stride(const World& world, const AgentSettings& agent, Vec3 feet,
                                     Vec2 end, std::optional<double> z) {
  const double knee = std::max(feet.z, z.value_or(feet.z)) + agent.max_step + 0.1;
  std::optional<RayHit> wall = world.between(at_height(feet.xy(), knee), at_height(end, knee));
  if (wall || z) return wall;
  wall = world.between(at_height(end, knee), at_height(end, feet.z + agent.headroom));
  // A stride that ends on a wall's very face has found no floor there.
  return wall
             ? wall
             : world.between(at_height(feet.xy(), knee), at_height(mix(feet.xy(), end, 1.5), knee));
}

}  // namespace

std::vector<Obstacle> obstacles_between(const World& world, const AgentSettings& agent, Vec3 from,
                                        Vec3 to) {
  constexpr double most_strides = 20'000;
  constexpr double same_obstacle = 60;
  const double distance = length((to - from).xy());
  const auto strides = static_cast<int>(std::min(std::ceil(distance / 10), most_strides));
  const double rise = agent.rise_over(distance / std::max(strides, 1));
  std::vector<Obstacle> obstacles;
  Vec3 feet = from;
  bool is_clear = true;
  for (int stride = 1; stride <= strides; ++stride) {
    const Vec3 planned = mix(from, to, 1.0 * stride / strides);
    std::optional<double> z = height_near(world, agent, at_height(planned.xy(), feet.z), rise);
    if (!z && !is_clear) z = height_near(world, agent, planned, rise);
    const std::optional<RayHit> wall = wall_in_stride(world, agent, feet, planned.xy(), z);
    feet = at_height(planned.xy(), z.value_or(feet.z));
    std::optional<Obstacle> found;
    if (wall || !z) {
      found = {wall ? Obstacle::Kind::wall : Obstacle::Kind::gap, feet, wall ? wall->body : 0};
    } else if (const auto body = agent.radius > 0
                                     ? pinching_body(world, agent, feet, (to - from).xy())
                                     : std::nullopt) {
      found = {Obstacle::Kind::narrow, feet, *body};
    }
    if (found && is_clear &&
        (obstacles.empty() || length(obstacles.back().feet - feet) > same_obstacle))
      obstacles.push_back(*found);
    is_clear = !found;
  }
  // It may have come out on another storey.
  if (obstacles.empty() && std::abs(feet.z - to.z) > agent.headroom)
    obstacles.push_back({Obstacle::Kind::gap, to});
  return obstacles;
}

}  // namespace hitcheck
