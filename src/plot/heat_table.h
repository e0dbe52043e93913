// A table whose cells are coloured by their value.
#pragma once

#include <optional>

#include "plot/figure.h"

namespace hitcheck {

struct HeatCell {
  std::string text;
  std::string detail;
  Colour colour = colours::grid;
};

struct Heading {
  std::string text;
  std::string detail;
};

struct HeatTable {
  std::string rows_title;
  std::string columns_title;
  std::vector<Heading> rows;
  std::vector<Heading> columns;
  /// By row, then column. A missing one is left blank.
  std::vector<std::vector<std::optional<HeatCell>>> cells;

  /// What the table needs if it may be as wide as `width`.
  [[nodiscard]] Vec2 size(double width) const;
  void draw(Canvas& canvas, const Rect& frame) const;
};

}  // namespace hitcheck
