// The cells of a grid whose centres lie at a shape, seen from above.
#pragma once

#include "geometry/grid.h"
#include "geometry/mesh.h"

namespace hitcheck {

/// The indices of the cells along one axis whose centres lie in `range`, from the first up to but
/// not including the second.
inline std::pair<std::size_t, std::size_t> centres_within(Interval range, double origin,
                                                          double cell, std::size_t count) {
  const auto up_to = [&](double place) {
    return static_cast<std::size_t>(
        std::clamp((place - origin) / cell + 0.5, 0.0, static_cast<double>(count)));
  };
  return {up_to(range.low), up_to(range.high)};
}

/// Calls `visit` with the index and the centre of each cell of the band whose Y lies in `along`,
/// and whose X lies in what `across` gives for that Y.
template <class Across, class Visit>
void for_cells(const Grid& grid, GridRows band, Interval along, Across across, Visit visit) {
  const auto [top, bottom] = centres_within(along, grid.origin.y, grid.cell, band.last);
  for (std::size_t row = std::max(top, band.first); row < bottom; ++row) {
    const double y = grid.origin.y + (static_cast<double>(row) + 0.5) * grid.cell;
    const auto [left, right] = centres_within(across(y), grid.origin.x, grid.cell, grid.columns);
    for (std::size_t column = left; column < right; ++column)
      visit(row * grid.columns + column,
            Vec2{grid.origin.x + (static_cast<double>(column) + 0.5) * grid.cell, y});
  }
}

template <class Visit>
void for_cells_in(const Grid& grid, GridRows band, const Rect& area, Visit visit) {
  for_cells(
      grid, band, {area.low.y, area.high.y},
      [&](double /*y*/) {
        return Interval{area.low.x, area.high.x};
      },
      visit);
}

/// Those that are within `margin` of the triangle along each axis. The margin must be above 0.
template <class Visit>
void for_cells_near(const Grid& grid, GridRows band, const Triangle& triangle, double margin,
                    Visit visit) {
  const auto across = [&](double y) {
    Interval range{infinity, -infinity};
    for (std::size_t i = 0; i < 3; ++i) {
      Vec2 a = triangle[i].xy();
      Vec2 b = triangle[(i + 1) % 3].xy();
      if (a.y > b.y) std::swap(a, b);
      if (b.y < y - margin || a.y > y + margin) continue;
      const auto x_at = [&](double at) { return mix(a.x, b.x, (at - a.y) / (b.y - a.y)); };
      for (const double x :
           {a.y < y - margin ? x_at(y - margin) : a.x, b.y > y + margin ? x_at(y + margin) : b.x})
        range = {std::min(range.low, x - margin), std::max(range.high, x + margin)};
    }
    return range;
  };
  const auto [top, bottom] = std::minmax({triangle[0].y, triangle[1].y, triangle[2].y});
  for_cells(grid, band, {top - margin, bottom + margin}, across, visit);
}

}  // namespace hitcheck
