// Where a character can stand, on a grid.
#pragma once

#include <vector>

#include "geometry/grid.h"
#include "physics/world.h"

namespace hitcheck {

struct Footing {
  double max_slope = 45;  ///< Degrees.
  double headroom = 180;
  double max_step = 45;
};

/// The heights over `point` at which a character can stand, lowest first.
std::vector<double> floors_at(const World& world, Vec2 point, const Footing& footing);

using SpotId = std::uint32_t;
inline constexpr SpotId no_spot = 0xFFFFFFFF;

struct Spot {
  double z = 0;
  std::uint32_t cell = 0;
  /// The spots that can be walked to in the next cell along X, and along Y.
  std::array<SpotId, 2> next{no_spot, no_spot};
};

struct Floor {
  Grid grid;
  std::vector<Spot> spots;    ///< By cell, then from the lowest up.
  std::vector<SpotId> first;  ///< Of each cell, and then the number of spots.

  [[nodiscard]] Vec3 point(SpotId spot) const {
    return at_height(grid.centre(spots[spot].cell), spots[spot].z);
  }
  [[nodiscard]] double area(std::size_t count) const {
    return grid.area_of(static_cast<double>(count));
  }

  /// The highest spot of a cell that is below `z`.
  [[nodiscard]] SpotId below(std::size_t cell, double z) const {
    for (SpotId spot = first[cell + 1]; spot-- > first[cell];) {
      if (spots[spot].z < z) return spot;
    }
    return no_spot;
  }
};

Floor survey_floor(const World& world, const Grid& grid, const Footing& footing, int jobs);

/// Only the spots that are flagged.
Floor kept(const Floor& floor, const std::vector<bool>& keep);

/// The groups of flagged spots that can be walked between, the largest first.
std::vector<std::vector<SpotId>> connected_parts(const Floor& floor,
                                                 const std::vector<bool>& among);

}  // namespace hitcheck
