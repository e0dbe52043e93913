#include "sight/report/level_plan.h"

#include "geometry/trig.h"

namespace hitcheck::sight {
namespace {

constexpr Style cover_style{.fill = colours::grey.faded(0.3), .line = colours::grey, .width = 1};
constexpr double cover_depth = 110;  // Below the eye: about knee height.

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
    map.stroke({eye, eye + sincos_degrees(observer.yaw) * (16 * map.centimetres_per_pixel())},
               {.line = colours::ink, .width = 2.5});
  map.dot(eye, eye_style);
  map.label(eye, std::move(label));
}

std::vector<LegendEntry> level_legend() {
  return {{"Blocks sight", Swatch::area, wall_style},
          {"Lower than the eye", Swatch::area, cover_style}};
}

}  // namespace hitcheck::sight
