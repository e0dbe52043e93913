#pragma once

#include "core/setting.h"
#include "sight/sim/input.h"

namespace hitcheck::sight {

/// A scenario's `grid`, for an input that has its level and observers. Says in the input's findings
/// what was left out by default.
FloorRequest read_floor(const Setting& grid, SightInput& input);

}  // namespace hitcheck::sight
