// A placed pawn's sight, from PawnSensing or AIPerception, and the patrol that it seems to have.
#pragma once

#include "model/map_contents.h"
#include "unreal/levels/components.h"

namespace hitcheck {

// These throw BadBytes and InputError.

bool is_pawn(ObjectGraph& graph, ObjectRef actor);

/// Nothing if no sight is found. `level` places the pawn's level in the map.
std::optional<Guard> guard_of(ObjectGraph& graph, ObjectRef pawn, const BonePose& level);

}  // namespace hitcheck
