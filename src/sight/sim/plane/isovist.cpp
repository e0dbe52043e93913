#include "sight/sim/plane/isovist.h"

#include <utility>

#include "geometry/trig.h"

namespace hitcheck::sight {

Isovist measure_isovist(const StarRegion& region) {
  Isovist isovist{.area = area_of(region)};
  if (isovist.area == 0) return isovist;
  isovist.min_radial = infinity;
  double walls = 0;
  Vec2 moment;
  Vec2 last = region.back().limit.point_at(4);
  for (const Sector& sector : region) {
    const Limit& limit = sector.limit;
    const Vec2 a = limit.point_at(sector.from);
    const Vec2 b = limit.point_at(sector.to);
    isovist.occlusivity += length(a - std::exchange(last, b));
    if (limit.is_wall()) {
      walls += length(b - a);
      moment = moment + (a + b) * (sector.area() / 3);
    } else {
      isovist.occlusivity += limit.radius * to_radians(degrees_between(sector.from, sector.to));
      moment = moment + perpendicular(a - b) * (limit.radius * limit.radius / 3);
    }
    if (!limit.is_wall() && limit.radius == 0) continue;
    isovist.min_radial =
        std::min(isovist.min_radial,
                 limit.is_wall() ? length(nearest_on_segment(Vec2(), a, b)) : limit.radius);
    isovist.max_radial = std::max({isovist.max_radial, length(a), length(b)});
  }
  isovist.perimeter = walls + isovist.occlusivity;
  isovist.compactness =
      4 * std::numbers::pi * isovist.area / (isovist.perimeter * isovist.perimeter);
  isovist.drift = moment / isovist.area;
  return isovist;
}

}  // namespace hitcheck::sight
