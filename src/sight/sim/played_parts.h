// A guess at which parts of a level's floor are played on, and which are roofs, the outside, or
// pieces that lie beside the level.
#pragma once

#include "model/level.h"
#include "nav/agent.h"
#include "nav/floor.h"

namespace hitcheck::sight {

enum class Use : std::uint8_t {
  left_out,
  too_narrow,  ///< No body can stand there, so it is not counted at all.
  reached,
  assumed,  ///< No way to it was found, but it looks like a room or a platform.
};

/// By span. `known` are spans that surely are played on, and may be none. An agent that is a point
/// only walks from those, or from the main part.
std::vector<Use> guess_uses(const Level& level, const Floor& floor, FloorParts parts,
                            const AgentSettings& agent, std::span<const SpanId> known);

}  // namespace hitcheck::sight
