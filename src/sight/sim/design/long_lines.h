// The longest clear lines between two players' eyes.
#pragma once

#include "sight/sim/input.h"
#include "sight/sim/work.h"

namespace hitcheck::sight {

struct SightLine {
  Vec3 from;  ///< Of the feet.
  Vec3 to;
  [[nodiscard]] double distance() const { return length(to - from); }
};

struct LongLines {
  std::vector<SightLine> lines;  ///< The longest first, and none along a longer one.
  std::vector<float> farthest;   ///< By span: from how far away it was found to be seen.
  std::size_t eyes = 0;
};

LongLines find_long_lines(const SightInput& input, const Floor& floor, const Work& work);

}  // namespace hitcheck::sight
