// The measures of a visible region that depthmapX reports, under its names.
#pragma once

#include "sight/sim/plane/star_region.h"

namespace hitcheck::sight {

struct Isovist {
  double area = 0;
  double perimeter = 0;
  double compactness = 0;  ///< 4π area / perimeter²; 1 for a disc.
  Vec2 drift;              ///< From the eye to the centroid.
  double min_radial = 0;   ///< Over the directions in which anything is seen.
  double max_radial = 0;
  double occlusivity = 0;  ///< The part of the perimeter that is no wall.
};

Isovist measure_isovist(const StarRegion& region);

}  // namespace hitcheck::sight
