#pragma once

#include <vector>

#include "physics/world.h"

namespace hitcheck::sight {

struct Footing {
  double max_slope = 45;  ///< Degrees.
  double headroom = 180;
};

/// The heights over `point` at which a character can stand, lowest first.
std::vector<double> floors_at(const World& world, Vec2 point, const Footing& footing);

}  // namespace hitcheck::sight
