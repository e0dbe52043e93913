#pragma once

#include "ripple/sim/input.h"

namespace hitcheck::ripple {

/// The listed impacts, and each time that a projectile begins to touch the surface, in order.
std::vector<Impact> impacts_of(const RippleInput& input, int jobs);

}  // namespace hitcheck::ripple
