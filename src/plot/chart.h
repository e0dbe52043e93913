// Two numeric axes, with Y up.
#pragma once

#include "plot/figure.h"

namespace hitcheck {

struct Axis {
  Interval range;
  std::string title;
  double lowest_tick = -infinity;
  double least_step = 0;
};

class Chart {
 public:
  /// `frame` includes the heading and the axes. A Y axis without a title has no ticks.
  Chart(Canvas& canvas, const Rect& frame, std::string_view heading, const Axis& x, const Axis& y);

  [[nodiscard]] const Rect& area() const { return area_; }
  [[nodiscard]] Vec2 pixel(Vec2 point) const;
  /// At least `least_width` pixels wide.
  [[nodiscard]] Rect pixels(Interval x, Interval y, double least_width = 1) const;

  void line(const Polygon& points, const Style& style);

 private:
  Canvas& canvas_;
  Rect area_;
  Rect range_;
};

}  // namespace hitcheck
