// The quantities that a floor can be coloured by.
#pragma once

#include "plot/figure.h"
#include "sight/sim/floor_summary.h"

namespace hitcheck::sight {

struct FloorScale {
  std::string file_stem;
  std::string title;
  std::function<double(SpanId)> value;
  std::vector<double> limits;       ///< The largest value of each band but the last.
  std::vector<LegendEntry> legend;  ///< One for each band.

  [[nodiscard]] Colour colour(SpanId span) const {
    return legend[static_cast<std::size_t>(std::ranges::lower_bound(limits, value(span)) -
                                           limits.begin())]
        .style.fill;
  }
};

/// They refer to their arguments.
std::vector<FloorScale> scales_for(const SightInput& input, const Floor& floor,
                                   const FloorSummary& summary);

}  // namespace hitcheck::sight
