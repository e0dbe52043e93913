#pragma once

#include "load/keys/key.h"
#include "sight/sim/input.h"

namespace hitcheck::sight {

const ObjectKeys& grid_keys();

/// Adds a scenario's `grid` to an input that has its level and observers. Says in the input's
/// findings what was left out by default.
void read_floor(const Setting& grid, SightInput& input);

}  // namespace hitcheck::sight
