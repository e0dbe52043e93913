#pragma once

#include "nav/agent.h"
#include "nav/floor.h"
#include "physics/world.h"

namespace hitcheck {

/// All that the agent can stand on over the grid, roofs included.
Floor build_floor(const World& world, const Grid& grid, const AgentSettings& agent, int jobs);

/// The size of the cells on which walking is judged in this area, whatever else is mapped there.
double walking_cell(const Rect& area);

}  // namespace hitcheck
