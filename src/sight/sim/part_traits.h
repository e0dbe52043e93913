// What the parts of a floor look like, from a few spans of each.
#pragma once

#include "nav/floor.h"
#include "physics/world.h"

namespace hitcheck::sight {

struct PartTraits {
  double area = 0;
  Aabb bounds;
  // Shares of its spans.
  double near_walls = 0;
  double faces_down = 0;
  double enclosed = 0;     ///< Of the level rays from it, the share that meet something.
  double from_behind = 0;  ///< Of those, the share that meet its back.
};

/// One of less than `least_area` gets only its area and its bounds.
std::vector<PartTraits> traits_of_parts(const World& world, const Floor& floor,
                                        const FloorParts& parts, double least_area);

}  // namespace hitcheck::sight
