#pragma once

#include "load/keys/key.h"
#include "sight/sim/input.h"

namespace hitcheck::sight {

const ObjectKeys& grid_keys();

KeyType<double> agent_radius_type();

/// `grid` may be empty, and `radius` is the scenario's.
AgentSettings read_agent(const Setting& grid, double radius);

std::optional<double> read_grid_target_height(const Setting& grid);

/// Adds a scenario's `grid` to an input that has its level and observers. Says in the input's
/// findings what was left out by default.
void read_floor(const Setting& grid, SightInput& input);

}  // namespace hitcheck::sight
