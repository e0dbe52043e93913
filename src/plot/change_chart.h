// One bar for each change, to either side of 0, with its 95% interval.
#pragma once

#include "plot/figure.h"

namespace hitcheck {

struct ChangeBar {
  std::string label;
  std::string detail;
  double change = 0;
  double ci95 = 0;
  bool is_significant = true;
};

/// As a PNG. It adds the legend.
std::string change_chart(Captions captions, std::span<const ChangeBar> bars,
                         const std::string& axis_title);

}  // namespace hitcheck
