// Shares from 0 to 1, over evenly spaced categories.
#pragma once

#include <optional>

#include "plot/figure.h"

namespace hitcheck {

/// Neighbouring series differ in both colour and dashes.
Style series_style(std::size_t index);

struct LineChart {
  std::string heading;
  std::string x_title;
  std::vector<std::string> x_labels;       ///< At least two.
  std::vector<std::vector<double>> lines;  ///< Each with a value for every label.
  std::optional<std::size_t> marked;       ///< The category that is in use now.

  void draw(Canvas& canvas, const Rect& frame) const;
};

}  // namespace hitcheck
