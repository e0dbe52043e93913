#include "plot/change_chart.h"

#include "plot/chart.h"

namespace hitcheck {

std::string change_chart(Captions captions, std::span<const ChangeBar> bars,
                         const std::string& axis_title) {
  constexpr Style raises{.fill = colours::blue};
  constexpr Style lowers{.fill = colours::orange};
  constexpr Style noise{.fill = colours::light_grey};
  constexpr Style whisker{.line = colours::ink, .width = 2};
  constexpr double labels = 400;
  captions.legend = {{"Rises", Swatch::area, raises},
                     {"Falls", Swatch::area, lowers},
                     {"Within noise", Swatch::area, noise},
                     {"95% interval", Swatch::line, whisker}};
  const auto rows = static_cast<double>(std::max<std::size_t>(bars.size(), 1));
  double widest = 0.01;
  for (const ChangeBar& bar : bars)
    widest = std::max(widest, 1.08 * (std::abs(bar.change) + bar.ci95));
  Figure figure(captions, {1100, 90 + 48 * rows});
  Canvas& canvas = figure.canvas();
  const Rect& frame = figure.content();
  Chart chart(canvas, {frame.low + Vec2{labels - 40, 0}, frame.high}, "",
              {{-widest, widest}, axis_title}, {{0, rows}, ""});
  double middle = rows - 0.5;
  for (const ChangeBar& bar : bars) {
    const Style& direction = bar.change > 0 ? raises : lowers;
    canvas.draw(chart.pixels({std::min(bar.change, 0.0), std::max(bar.change, 0.0)},
                             {middle - 0.3, middle + 0.3}),
                bar.is_significant ? direction : noise);
    if (bar.ci95 > 0)
      chart.line({{bar.change - bar.ci95, middle}, {bar.change + bar.ci95, middle}}, whisker);
    const Vec2 anchor{frame.low.x + labels + 12, chart.pixel({0, middle}).y};
    canvas.text(anchor - Vec2{0, 9}, fitted(bar.label, {13, true}, labels), {13, true},
                colours::ink, Align::right);
    canvas.text(anchor + Vec2{0, 9}, fitted(bar.detail, {12}, labels), {12}, colours::quiet_ink,
                Align::right);
    middle -= 1;
  }
  chart.line({{0, 0}, {0, rows}}, {.line = colours::quiet_ink, .width = 1});
  return canvas.png();
}

}  // namespace hitcheck
