// The floor that a scenario is about: all that one can stand on, less what cannot be walked to.
#pragma once

#include "sight/sim/input.h"

namespace hitcheck::sight {

/// Adds a note to `findings` of what was left out by default. Throws InputError if nothing is left.
Floor walkable_floor(const SightInput& input, const FloorRequest& request, int jobs,
                     std::vector<Finding>& findings);

}  // namespace hitcheck::sight
