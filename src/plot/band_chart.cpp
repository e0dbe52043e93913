#include "plot/band_chart.h"

namespace hitcheck {

Interval range_of(std::span<const Band> bands, double also) {
  Interval range{also, also};
  for (const Band& band : bands) {
    for (const BandPoint& point : band)
      range = {std::min(range.low, point.y - point.ci95),
               std::max(range.high, point.y + point.ci95)};
  }
  const double margin = 0.05 * range.size();
  return {range.low == 0 ? 0 : range.low - margin, range.high + margin};
}

void draw_band(Canvas& canvas, Chart& chart, const Band& band, const Style& style) {
  Polygon line;
  Polygon outline(2 * band.size());
  for (const BandPoint& point : band) {
    outline[line.size()] = chart.pixel({point.x, point.y + point.ci95});
    outline[outline.size() - 1 - line.size()] = chart.pixel({point.x, point.y - point.ci95});
    line.push_back({point.x, point.y});
  }
  if (band.size() > 1) {
    canvas.draw(outline, {.fill = style.line.faded(0.2)});
    chart.line(line, style);
  }
  for (const Vec2 point : line) draw_dot(canvas, chart.pixel(point), {.fill = style.line});
}

}  // namespace hitcheck
