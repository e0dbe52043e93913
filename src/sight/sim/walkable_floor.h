// The floor that a scenario is about: all that one can stand on, less what is not played on.
#pragma once

#include "sight/sim/input.h"

namespace hitcheck::sight {

struct MappedFloor {
  Floor used;
  Floor left_out;
  std::vector<FloorPiece> largest_left_out;
};

/// Adds a finding of what was left out by default. Throws InputError if nothing is left.
MappedFloor walkable_floor(const SightInput& input, const FloorRequest& request, int jobs,
                           std::vector<Finding>& findings);

/// The actor that a point of the floor lies on. Empty over a crack.
std::string actor_under(const Level& level, Vec3 feet);

}  // namespace hitcheck::sight
