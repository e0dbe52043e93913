#include "plot/chart.h"

#include "core/numbers.h"

namespace hitcheck {
namespace {

Interval with_some_size(Interval range) {
  const double least = std::max(std::abs(range.high) * 1e-6, 0.01);
  return range.size() >= least ? range : Interval{range.low, range.low + least};
}

}  // namespace

Chart::Chart(Canvas& canvas, const Rect& frame, std::string_view heading, const Axis& x,
             const Axis& y)
    : canvas_(canvas),
      area_{frame.low + Vec2{64, 44}, frame.high - Vec2{24, x.title.empty() ? 26.0 : 46.0}} {
  const Interval across = with_some_size(x.range);
  const Interval up = with_some_size(y.range);
  range_ = {{across.low, up.low}, {across.high, up.high}};
  canvas_.text({area_.low.x, frame.low.y + 12}, fitted(heading, {16, true}, area_.size().x),
               {16, true});
  canvas_.text({area_.low.x, area_.low.y - 11}, y.title, {12}, colours::quiet_ink);
  canvas_.text({area_.centre().x, area_.high.y + 32}, x.title, {13}, colours::quiet_ink,
               Align::centre);
  const Style grid{.line = colours::grid, .width = 1};
  for (const double tick :
       round_ticks(across.low, across.high, 80 * across.size() / area_.size().x)) {
    const double at = std::floor(pixel({tick, 0}).x) + 0.5;
    canvas_.stroke({{at, area_.low.y}, {at, area_.high.y}}, grid);
    canvas_.text({at, area_.high.y + 12}, rounded(tick, 3), {12}, colours::quiet_ink,
                 Align::centre);
  }
  for (const double tick : round_ticks(std::max(up.low, y.lowest_tick), up.high,
                                       std::max(26 * up.size() / area_.size().y, y.least_step))) {
    if (y.title.empty()) break;
    const double at = std::floor(pixel({0, tick}).y) + 0.5;
    canvas_.stroke({{area_.low.x, at}, {area_.high.x, at}}, grid);
    canvas_.text({area_.low.x - 6, at}, rounded(tick, 3), {12}, colours::quiet_ink, Align::right);
  }
  canvas_.draw(area_.grown(0.5), {.line = colours::light_grey, .width = 1});
}

Vec2 Chart::pixel(Vec2 point) const {
  return {mix(area_.low.x, area_.high.x, (point.x - range_.low.x) / range_.size().x),
          mix(area_.high.y, area_.low.y, (point.y - range_.low.y) / range_.size().y)};
}

Rect Chart::pixels(Interval x, Interval y, double least_width) const {
  Rect rect{pixel({x.low, y.high}), pixel({x.high, y.low})};
  rect.high.x = std::max(rect.high.x, rect.low.x + least_width);
  return rect;
}

void Chart::line(const Polygon& points, const Style& style) {
  Polygon path;
  for (const Vec2& point : points) {
    const Vec2 at = pixel(point);
    if (path.empty() || &point == &points.back() || length(at - path.back()) > 1)
      path.push_back(at);
  }
  canvas_.stroke(path, style);
}

}  // namespace hitcheck
