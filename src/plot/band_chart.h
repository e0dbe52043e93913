// Curves over a numeric axis, each with the band of its 95% interval.
#pragma once

#include "plot/chart.h"

namespace hitcheck {

struct BandPoint {
  double x = 0;
  double y = 0;
  double ci95 = 0;
};

/// In order of x.
using Band = std::vector<BandPoint>;

/// The range of y that holds every band and `also`, with a margin.
Interval range_of(std::span<const Band> bands, double also);

void draw_band(Canvas& canvas, Chart& chart, const Band& band, const Style& style);

}  // namespace hitcheck
