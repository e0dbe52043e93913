// A level as a floor plan: what stands at eye height, and the lower cover that sight passes over.
#pragma once

#include "plot/section.h"
#include "sight/sim/observer.h"

namespace hitcheck::sight {

inline constexpr Style eye_style{.fill = colours::orange, .line = colours::ink};

void draw_level(Map& map, const World& world, double eye_z);
/// Only what stands at eye height.
void draw_solids(Map& map, const World& world, double eye_z);
void draw_eye(Map& map, const Viewpoint& observer, std::string label);
std::vector<LegendEntry> level_legend();

}  // namespace hitcheck::sight
