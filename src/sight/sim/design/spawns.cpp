#include "sight/sim/design/spawns.h"

#include <mutex>

#include <fmt/core.h>

#include "core/parallel.h"
#include "core/wording.h"
#include "geometry/point_text.h"
#include "sight/sim/floor_sight.h"
#include "sight/sim/sightings.h"

namespace hitcheck::sight {
namespace {

/// Its crown and four points round it, and its waist and knees. With no radius, only the crown.
std::vector<Vec3> body_points(Vec3 feet, double height, double radius) {
  std::vector<Vec3> points{feet + Vec3{0, 0, height}};
  if (radius == 0) return points;
  for (const Vec2 side : cell_sides) points.push_back(feet + at_height(side * radius, height));
  for (const double share : {0.6, 0.25}) points.push_back(feet + Vec3{0, 0, height * share});
  return points;
}

}  // namespace

SpawnSight watch_spawns(const SightInput& input, const SpawnQuestion& question, const Floor& floor,
                        int jobs) {
  constexpr double longest_fall = 500;
  const World& world = input.level.world;
  const std::vector<Spawn>& starts = question.starts;
  for (const Spawn& start : starts) {
    if (!input.level.walked().cast({start.feet + Vec3{0, 0, 10}, {0, 0, -1}}, longest_fall))
      throw InputError(
          rules::invalid_setting, start.place,
          fmt::format("the start {} has no floor under it at {}", quote(start.name),
                      point_text(start.feet)),
          no_floor_hint(input.level,
                        R"(Move it onto the floor, or list only the others as "starts".)"));
  }
  const double height = input.target_height.value_or(default_target_height);
  const Player body{.height = height, .radius = input.agent.radius};
  const FloorSight eyes(world, floor, input.eye_height, {}, jobs);
  const double range =
      std::min(question.range, length(world.bounds().high - world.bounds().low) + longest_fall);
  const auto from = [&](Vec3 eye) {
    return Viewpoint{.eye = eye, .far_distance = range, .cone = Cone::round};
  };
  SpawnSight sight{std::vector<SpawnSight::Start>(starts.size()),
                   std::vector<std::uint32_t>(floor.spans.size())};
  std::mutex adding;
  parallel_for(starts.size(), jobs, [&](std::size_t i) {
    for (std::size_t other = 0; other < starts.size(); ++other) {
      if (other != i && sees_body(world, from(eye_over(starts[i].feet, input.eye_height)), body,
                                  starts[other].feet))
        sight.starts[i].sees.push_back(other);
    }
    // An eye sees a point exactly if the point sees the eye.
    std::vector<bool> sees_it(floor.spans.size());
    std::vector<SpanId> seen;
    const std::vector<Vec3> points = body_points(starts[i].feet, height, input.agent.radius);
    for (const Vec3 point : points) {
      if (point != points.front() && world.between(points.front(), point)) continue;
      eyes.find(from(point), seen);
      for (const SpanId span : seen) sees_it[span] = true;
    }
    sight.starts[i].seen_from =
        static_cast<std::size_t>(std::count(sees_it.begin(), sees_it.end(), true));
    const std::scoped_lock lock(adding);
    for (SpanId span = 0; span < sees_it.size(); ++span)
      sight.in_view[span] += sees_it[span] ? 1U : 0U;
  });
  return sight;
}

}  // namespace hitcheck::sight
