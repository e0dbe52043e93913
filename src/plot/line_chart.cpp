#include "plot/line_chart.h"

#include "core/numbers.h"

namespace hitcheck {

Style series_style(std::size_t index) {
  constexpr std::array hues{colours::vermilion, colours::blue,   colours::ink, colours::orange,
                            colours::sky,       colours::purple, colours::grey};
  return {.line = hues[index % hues.size()], .width = 2.5, .dashed = index % 2 == 1};
}

void LineChart::draw(Canvas& canvas, const Rect& frame) const {
  const Rect area{frame.low + Vec2{60, 44}, frame.high - Vec2{24, 48}};
  double highest = 0.01;
  for (const std::vector<double>& line : lines) highest = std::max(highest, std::ranges::max(line));
  const double step = round_step(highest / 5);
  const int ticks = static_cast<int>(std::ceil(highest / step - 1e-9));
  const double spacing = area.size().x / static_cast<double>(x_labels.size() - 1);
  const auto point = [&](std::size_t i, double value) {
    return Vec2{area.low.x + spacing * static_cast<double>(i),
                area.high.y - area.size().y * value / (ticks * step)};
  };
  canvas.text({area.low.x, frame.low.y + 12}, heading, {17, true});
  canvas.text({area.centre().x, area.high.y + 36}, x_title, {13}, colours::quiet_ink,
              Align::centre);
  for (int tick = 0; tick <= ticks; ++tick) {
    const double y = std::floor(point(0, tick * step).y) + 0.5;
    canvas.stroke({{area.low.x, y}, {area.high.x, y}},
                  {.line = tick == 0 ? colours::grey : colours::grid, .width = 1});
    canvas.text({area.low.x - 10, y}, rounded(100 * tick * step) + "%", {12}, colours::quiet_ink,
                Align::right);
  }
  const auto every = static_cast<std::size_t>(std::ceil(26 / spacing));
  for (std::size_t i = 0; i < x_labels.size(); i += every)
    canvas.text(point(i, 0) + Vec2{0, 15}, x_labels[i], {12}, colours::quiet_ink, Align::centre);
  if (marked) {
    const Vec2 foot = point(*marked, 0);
    canvas.stroke({foot, {foot.x, area.low.y}},
                  {.line = colours::grey, .width = 1, .dashed = true});
    canvas.text({foot.x, area.low.y - 9}, "now", {13}, colours::quiet_ink, Align::centre);
  }
  for (std::size_t series = 0; series < lines.size(); ++series) {
    Polygon path;
    for (const double value : lines[series]) path.push_back(point(path.size(), value));
    canvas.stroke(path, series_style(series));
    for (const Vec2 at : path)
      canvas.draw(regular_polygon(at, std::min(spacing / 4, 3.5), 12),
                  {.fill = series_style(series).line});
  }
}

}  // namespace hitcheck
