#include "nav/wall_sweep.h"

#include "nav/agent.h"

namespace hitcheck {
namespace {

/// When a circle that moves by `step` first touches the segment, as a fraction of the step.
double wall_contact(Vec2 from, Vec2 step, double radius, Segment2 wall) {
  const Vec2 away = from - nearest_on_segment(from, wall.a, wall.b);
  // The distance to a segment is convex along a line, so once it grows it never falls again.
  if (dot(away, step) >= -1e-9 * radius * length(step)) return infinity;
  if (length(away) <= radius) return 0;
  double first = infinity;
  for (const Vec2 end : {wall.a, wall.b}) {
    const double closing = dot(end - from, step);
    const double square =
        closing * closing - dot(step, step) * (dot(end - from, end - from) - radius * radius);
    if (closing > 0 && square >= 0)
      first = std::min(first, (closing - std::sqrt(square)) / dot(step, step));
  }
  const Vec2 along = wall.b - wall.a;
  const Vec2 normal = normalized(perpendicular(along));
  const double side = dot(from - wall.a, normal);
  if (std::abs(side) < radius || side * dot(step, normal) >= 0) return first;
  const double fraction = (std::abs(side) - radius) / std::abs(dot(step, normal));
  const double place = dot(from + step * fraction - wall.a, along);
  return place >= 0 && place <= dot(along, along) ? std::min(first, fraction) : first;
}

}  // namespace

WallSweep::WallSweep(const World& world, Interval heights) {
  const double centre = mix(heights.low, heights.high, 0.5);
  std::vector<Aabb> boxes;
  for (const double z : {std::min(heights.low + default_step_height, centre), centre,
                         mix(centre, heights.high, 0.8)}) {
    for (const Wall& wall : world.section(z, world.bounds().footprint())) {
      segments_.push_back(wall.segment);
      boxes.push_back(
          bounds_of(std::array{at_height(wall.segment.a, 0), at_height(wall.segment.b, 0)}));
    }
  }
  tree_ = BoxTree(boxes);
}

WallSweep::Stop WallSweep::sweep(Vec2 from, Vec2 step, double radius) const {
  std::pair first(1.0, segments_.size());
  tree_.overlapping(
      bounds_of(std::array{at_height(from, 0), at_height(from + step, 0)}).grown(radius),
      [&](std::size_t wall) {
        first = std::min(first, {wall_contact(from, step, radius, segments_[wall]), wall});
      });
  if (first.second == segments_.size()) return {};
  const Vec2 centre = from + step * first.first;
  const auto [a, b] = segments_[first.second];
  return {first.first, normalized(centre - nearest_on_segment(centre, a, b))};
}

}  // namespace hitcheck
