#include "plot/section.h"

namespace hitcheck {

void draw_section(Map& map, const World& world, double z, const Style& style) {
  const std::vector<Wall> walls = world.section(z, world.bounds().footprint());
  std::vector<Polygon> lines;
  std::vector<Polygon> solids;
  for (auto wall = walls.begin(); wall != walls.end();) {
    Polygon points;
    double unmatched = 0;
    for (const std::size_t body = wall->body; wall != walls.end() && wall->body == body; ++wall) {
      const auto [a, b] = wall->segment;
      lines.push_back({a, b});
      points.insert(points.end(), {a, b});
      unmatched += length(b - a);
    }
    Polygon hull = convex_hull(std::move(points));
    for (std::size_t i = 0; i < hull.size(); ++i)
      unmatched -= length(hull[(i + 1) % hull.size()] - hull[i]);
    if (std::abs(unmatched) < 0.01 &&
        world.solid_at(at_height(mix(hull.front(), hull[hull.size() / 2], 0.5), z))) {
      solids.push_back(std::move(hull));
    }
  }
  map.draw(solids, {.fill = style.fill});
  map.stroke(lines, style);
}

}  // namespace hitcheck
