// What stands in a walker's way: the links that it cuts, and the room that it leaves.
#pragma once

#include "nav/agent.h"
#include "nav/floor.h"
#include "physics/world.h"

namespace hitcheck {

/// Cuts each link along +X and +Y, from the band's spans, that something crosses above the height
/// of a step. With a radius, it also sets `to_wall` for those spans that are next to a wall.
void meet_walls(const World& world, const AgentSettings& agent, GridRows band, Floor& floor);

/// Passes `to_wall` on along the links, and sets `fits_agent` from it.
void measure_room(double radius, Floor& floor);

}  // namespace hitcheck
