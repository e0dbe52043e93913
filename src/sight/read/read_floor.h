#pragma once

#include "core/setting.h"
#include "sight/sim/input.h"

namespace hitcheck::sight {

/// Surveys the floor that a `grid` describes, for a survey that has its level and observers. Says
/// in its findings what was left out by default.
Floor read_floor(const Setting& grid, SightInput& input, int jobs);

}  // namespace hitcheck::sight
