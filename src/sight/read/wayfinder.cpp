#include "sight/read/wayfinder.h"

#include "nav/build_floor.h"
#include "nav/obstacles.h"
#include "nav/paths.h"
#include "sight/sim/observer.h"

namespace hitcheck::sight {

const Floor& Wayfinder::floor_around(const Rect& area) {
  constexpr double widest_detour = 3000;
  constexpr double small_level = 2e8;  // Square centimetres, which are mapped all at once.
  const Rect whole = world_.bounds().footprint();
  const Rect wanted =
      whole.size().x * whole.size().y <= small_level ? whole : area.grown(widest_detour);
  if (wanted.empty() || (!area_.empty() && area_.holds(wanted))) return floor_;
  area_.add(wanted);
  return floor_ = build_floor(world_, Grid::covering(area_, walking_cell(area_)), agent_, 1);
}

std::vector<Vec3> Wayfinder::corners_between(Vec3 from, Vec3 to, double height) {
  constexpr double rise = 80;
  const Vec3 down{0, 0, height};
  if (obstacles_between(world_, agent_, from - down, to - down).empty()) return {};
  const Floor& floor = floor_around(Rect::around(std::array{from.xy(), to.xy()}));
  const SpanId start = span_near(floor, from - down, agent_.radius, rise);
  const SpanId goal = span_near(floor, to - down, agent_.radius, rise);
  if (start == no_span || goal == no_span) return {};
  std::vector<Vec3> corners;
  for (const SpanId span : find_path(floor, start, goal)) {
    if (span != goal) corners.push_back(eye_over(floor.point(span), from.z - floor.spans[start].z));
  }
  return corners;
}

}  // namespace hitcheck::sight
