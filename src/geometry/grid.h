#pragma once

#include <optional>

#include "geometry/extent.h"

namespace hitcheck {

/// Some rows of a grid, from `first` up to but not including `last`.
struct GridRows {
  std::size_t first = 0;
  std::size_t last = 0;
};

/// Square cells, counted row by row.
struct Grid {
  Vec2 origin;
  double cell = 1;
  std::size_t columns = 0;
  std::size_t rows = 0;

  /// The cells that cover `area`, with their edges at multiples of `cell`.
  static Grid covering(const Rect& area, double cell) {
    const Vec2 first{std::floor(area.low.x / cell), std::floor(area.low.y / cell)};
    return {first * cell, cell,
            static_cast<std::size_t>(std::max(std::ceil(area.high.x / cell) - first.x, 1.0)),
            static_cast<std::size_t>(std::max(std::ceil(area.high.y / cell) - first.y, 1.0))};
  }

  [[nodiscard]] std::size_t size() const { return columns * rows; }
  [[nodiscard]] double area_of(double cells) const { return cells * cell * cell; }
  [[nodiscard]] Rect bounds() const {
    return Rect::sized(origin,
                       Vec2{static_cast<double>(columns), static_cast<double>(rows)} * cell);
  }

  [[nodiscard]] Rect bounds_of(GridRows band) const {
    return {origin + Vec2{0, static_cast<double>(band.first) * cell},
            origin + Vec2{static_cast<double>(columns), static_cast<double>(band.last)} * cell};
  }

  [[nodiscard]] Vec2 centre(std::size_t index) const {
    const std::size_t row = index / columns;
    return origin +
           Vec2{static_cast<double>(index % columns) + 0.5, static_cast<double>(row) + 0.5} * cell;
  }

  [[nodiscard]] std::optional<std::size_t> cell_at(Vec2 point) const {
    const Vec2 at = (point - origin) / cell;
    if (at.x < 0 || at.y < 0 || at.x >= static_cast<double>(columns) ||
        at.y >= static_cast<double>(rows))
      return std::nullopt;
    return static_cast<std::size_t>(at.y) * columns + static_cast<std::size_t>(at.x);
  }
};

}  // namespace hitcheck
