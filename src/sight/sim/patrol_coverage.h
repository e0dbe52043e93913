// What the observers that move see of the floor over time.
#pragma once

#include "sight/sim/coverage.h"

namespace hitcheck::sight {

/// Adds to a coverage that has the still observers' counts, and room for the watches.
void add_patrols(const SightInput& input, const Floor& floor, const Work& work, Coverage& coverage);

}  // namespace hitcheck::sight
