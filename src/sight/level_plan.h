// A level as a floor plan: what stands at eye height, and the lower cover that sight passes over.
#pragma once

#include "physics/world.h"
#include "plot/map.h"

namespace hitcheck::sight {

void draw_level(Map& map, const World& world, double eye_z);
std::vector<LegendEntry> level_legend();

}  // namespace hitcheck::sight
