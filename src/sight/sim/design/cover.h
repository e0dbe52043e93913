// How far each spot is from something to hide behind.
#pragma once

#include "sight/sim/input.h"

namespace hitcheck::sight {

/// By span, the walk to the nearest one beside something that is as high and about as wide as the
/// body. Infinite where there is none to walk to.
std::vector<double> distances_to_cover(const SightInput& input, const Floor& floor, double height);

}  // namespace hitcheck::sight
