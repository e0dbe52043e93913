// When any part of a region's body is first seen, be it between the cells' centres or below the
// target height.
#pragma once

#include "sight/sim/input.h"
#include "sight/sim/space/first_sight.h"

namespace hitcheck::sight {

struct Glimpse {
  std::size_t observer = 0;
  double time = 0;
  Vec3 point;  ///< What is seen.
};

/// The earliest that comes before `until`.
std::optional<Glimpse> first_glimpse(const SightInput& input, const Floor& floor,
                                     const Region& region, double until);

/// What would be seen of the region if the turns that take no time took some.
std::optional<Glimpse> glimpse_in_turn(const SightInput& input, const Floor& floor,
                                       const Region& region);

}  // namespace hitcheck::sight
