#include "sight/visible_region.h"

namespace hitcheck::sight {
namespace {

/// Where two faces of a mesh should meet, rounding leaves a crack, and through it a sliver of view
/// that has no area but would make far-off actors count as seen.
StarRegion without_cracks(const StarRegion& region) {
  constexpr double crack = 0.01;
  StarRegion closed;
  for (std::size_t i = 0; i < region.size(); ++i) {
    Sector& sector = closed.emplace_back(region[i]);
    if (!sector.limit.is_wall()) continue;
    const Vec2 end = sector.limit.point_at(sector.to);
    for (std::size_t next = i + 2;
         next < region.size() && (region[next].from - region[i].to) * length(end) < crack; ++next) {
      const Sector& other = region[next];
      if (other.limit.is_wall() && length(other.limit.point_at(other.from) - end) < crack &&
          length(sector.limit.point_at(other.from) - end) < crack) {
        sector.to = other.from;
        i = next - 1;
        break;
      }
    }
  }
  return closed;
}

}  // namespace

std::optional<std::size_t> blinding_body(const World& world, const Observer& observer) {
  if (const auto body = world.body_near(observer.eye, 2 * (observer.eye.z - observer.plane())))
    return body;
  return world.solid_at(observer.eye);
}

StarRegion visible_region(const World& world, const Observer& observer) {
  const Vec2 eye = observer.eye.xy();
  std::vector<StarRegion> limits{
      cone(observer.yaw, observer.far_angle, observer.far_distance, observer.near_distance)};
  for (const Wall& wall : world.section(observer.plane(), Rect{eye, eye}.grown(observer.range()))) {
    limits.push_back(bounded_by({wall.segment.a - eye, wall.segment.b - eye}, wall.body, infinity));
  }
  return without_cracks(intersection_of(std::move(limits)));
}

}  // namespace hitcheck::sight
