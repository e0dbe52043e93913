// The heights at which one can stand over the centres of a grid's cells.
#pragma once

#include "nav/agent.h"
#include "nav/floor.h"
#include "physics/world.h"

namespace hitcheck {

/// Those of the band's rows, in order and with no links.
std::vector<FloorSpan> find_spans(const World& world, const Grid& grid, GridRows band,
                                  const AgentSettings& agent);

/// The heights over `point` at which the agent can stand, lowest first. With a radius it stands
/// over a crack, and not in it.
std::vector<double> floors_at(const World& world, Vec2 point, const AgentSettings& agent);

}  // namespace hitcheck
