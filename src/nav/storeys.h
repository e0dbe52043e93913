#pragma once

#include "nav/floor.h"

namespace hitcheck {

struct Storey {
  Interval z;          ///< Of its lowest and highest spans.
  double usual_z = 0;  ///< The median.
  std::size_t spans = 0;
  Rect extent;

  [[nodiscard]] bool holds(double height) const { return height >= z.low && height <= z.high; }
};

/// Bands of height, lowest first, in which few spans lie over one another. At most eight.
std::vector<Storey> storeys_of(const Floor& floor);

}  // namespace hitcheck
