#include "sight/level_plan.h"

#include "geometry/trig.h"

namespace hitcheck::sight {
namespace {

constexpr Style wall_style{.fill = {0x6B7280}, .line = colours::ink, .width = 1.6};
constexpr Style cover_style{.fill = colours::grey.faded(0.3), .line = colours::grey, .width = 1};
constexpr double cover_depth = 110;  // Below the eye: about knee height.

/// A body whose cut is one convex loop is filled; any other is drawn as lines.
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

}  // namespace

void draw_level(Map& map, const World& world, double eye_z) {
  draw_section(map, world, eye_z - cover_depth, cover_style);
  draw_section(map, world, eye_z, wall_style);
}

void draw_solids(Map& map, const World& world, double eye_z) {
  draw_section(map, world, eye_z, wall_style);
}

void draw_eye(Map& map, const Viewpoint& observer, std::string label) {
  const Vec2 eye = observer.eye.xy();
  if (observer.far_angle < 360)
    map.stroke({eye, eye + heading(observer.yaw) * (16 * map.centimetres_per_pixel())},
               {.line = colours::ink, .width = 2.5});
  map.dot(eye, eye_style);
  map.label(eye, std::move(label));
}

std::vector<LegendEntry> level_legend() {
  return {{"Blocks sight", Swatch::area, wall_style},
          {"Lower than the eye", Swatch::area, cover_style}};
}

}  // namespace hitcheck::sight
