// The quantities that a floor can be coloured by.
#pragma once

#include "plot/figure.h"
#include "sight/sim/floor_summary.h"

namespace hitcheck::sight {

/// Blind floor is warm, and watched floor ever darker blue.
inline constexpr Colour blind_colour{0xFBD9A5};

/// A line between two points, or a dot at one. Each point is just above its storey's floor.
struct FloorMark {
  std::vector<Vec3> points;
  Style style;
  std::string label;
};

struct FloorScale {
  std::string file_stem;
  std::string title;
  std::function<double(SpanId)> value;
  std::vector<double> limits;       ///< The largest value of each band but the last.
  std::vector<LegendEntry> legend;  ///< One for each band.

  // Only the answer to a question has these.
  std::string answer;
  std::vector<std::string> advice;
  std::vector<FloorMark> marks;
  std::vector<LegendEntry> mark_legend;
  bool shows_observers = true;

  void add_band(std::string label, Colour colour, double limit) {
    legend.push_back({std::move(label), Swatch::area, {.fill = colour}});
    if (limit < infinity) limits.push_back(limit);
  }
  [[nodiscard]] std::size_t band(SpanId span) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(limits, value(span)) - limits.begin());
  }
  [[nodiscard]] Colour colour(SpanId span) const { return legend[band(span)].style.fill; }
};

/// As Unreal's editor copies and pastes a location.
std::string editor_location(Vec3 point);

/// They refer to their arguments.
std::vector<FloorScale> scales_for(const SightInput& input, const Floor& floor,
                                   const FloorSummary& summary);

}  // namespace hitcheck::sight
