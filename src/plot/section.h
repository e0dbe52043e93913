// A level's cut at one height, on a map.
#pragma once

#include "physics/world.h"
#include "plot/map.h"

namespace hitcheck {

inline constexpr Style wall_style{.fill = {0x6B7280}, .line = colours::ink, .width = 1.6};

/// A body whose cut is one convex loop is filled; any other is drawn as lines.
void draw_section(Map& map, const World& world, double z, const Style& style = wall_style);

}  // namespace hitcheck
