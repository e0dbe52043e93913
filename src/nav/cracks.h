// A body does not fall into the gap between two planks, nor into the groove between two tiles.
#pragma once

#include "nav/agent.h"
#include "nav/floor.h"
#include "physics/world.h"

namespace hitcheck {

/// Adds spans over the cracks that the agent walks across. The floor must have no links yet.
void bridge_cracks(const World& world, const AgentSettings& agent, Floor& floor, int jobs);

}  // namespace hitcheck
