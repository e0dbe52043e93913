#include "sight/sim/plane/visible_region.h"

#include "core/parallel.h"

namespace hitcheck::sight {
namespace {

Rect range_of(const Viewpoint& viewpoint) {
  return Rect{viewpoint.eye.xy(), viewpoint.eye.xy()}.grown(viewpoint.range());
}

/// Where two faces of a mesh should meet, rounding leaves a crack, and through it a sliver of view
/// that has no area but would make far-off actors count as seen.
StarRegion without_cracks(const StarRegion& region) {
  constexpr double crack = 0.01;
  StarRegion closed;
  closed.reserve(region.size());
  for (std::size_t i = 0; i < region.size(); ++i) {
    Sector& sector = closed.emplace_back(region[i]);
    // No point of a wall is nearer than its line, which rules out most without a division.
    const double width = i + 2 < region.size() ? region[i + 2].from - sector.to : 4;
    if (width * width >= crack * crack * dot(sector.limit.wall, sector.limit.wall)) continue;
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

std::optional<std::size_t> blinding_body(const World& world, const Viewpoint& viewpoint) {
  if (const auto body = world.body_near(viewpoint.eye, 2 * (viewpoint.eye.z - viewpoint.plane())))
    return body;
  return world.solid_at(viewpoint.eye);
}

StarRegion visible_region(const WallBsp& walls, const Viewpoint& viewpoint) {
  return without_cracks(walls.visible(
      viewpoint.eye.xy(),
      cone(viewpoint.yaw, viewpoint.far_angle, viewpoint.far_distance, viewpoint.near_distance)));
}

Sightlines::Sightlines(const World& world, std::span<const Viewpoint> viewpoints, int jobs)
    : world_(world) {
  // Eyes on a slope each have a plane of their own, and keeping all those would fill the memory.
  constexpr std::size_t most_planes = 32;
  std::map<double, std::pair<std::size_t, Rect>> uses;
  for (const Viewpoint& viewpoint : viewpoints) {
    auto& [count, area] = uses[viewpoint.plane()];
    ++count;
    area.add(range_of(viewpoint));
  }
  std::vector<double> heights;
  for (const auto& [z, use] : uses) {
    if (use.first > 2) heights.push_back(z);
  }
  std::ranges::stable_sort(heights, std::greater(), [&](double z) { return uses.at(z).first; });
  heights.resize(std::min(heights.size(), most_planes));
  for (const double z : heights) planes_[z];
  parallel_for(heights.size(), jobs, [&](std::size_t i) {
    planes_.at(heights[i]).emplace(world.section(heights[i], uses.at(heights[i]).second));
  });
}

StarRegion Sightlines::region(const Viewpoint& viewpoint) const {
  return blinding_body(world_, viewpoint) ? disc(0) : open_region(viewpoint);
}

StarRegion Sightlines::open_region(const Viewpoint& viewpoint) const {
  const auto plane = planes_.find(viewpoint.plane());
  if (plane != planes_.end()) return visible_region(plane->second.value(), viewpoint);
  return visible_region(WallBsp(world_.section(viewpoint.plane(), range_of(viewpoint))), viewpoint);
}

}  // namespace hitcheck::sight
