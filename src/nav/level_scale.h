// How large a level's stairs, doors and rooms are, and which unit would make them a person's size.
#pragma once

#include "physics/world.h"

namespace hitcheck {

/// The usual size of each, in the world's units. What the level has too few of is left out.
struct LevelScale {
  std::optional<double> step;
  std::optional<double> door;
  std::optional<double> ceiling;
  std::optional<double> wall;
  double across = 0;

  /// How unlike a game's level it is once it is scaled by `factor`. Each unit of this makes it
  /// about 2.7 times less likely.
  [[nodiscard]] double oddness(double factor) const;
};

/// From a sample of the triangles, and of the floor in `area`.
LevelScale measure_scale(const World& world, const Rect& area);

}  // namespace hitcheck
