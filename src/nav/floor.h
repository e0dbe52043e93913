// Where a character can stand, as a heightfield: each cell of a grid has a span for each floor
// over it. The manual calls a span a spot.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "geometry/grid.h"

namespace hitcheck {

using SpanId = std::uint32_t;
inline constexpr SpanId no_span = 0xFFFFFFFF;

/// From a cell to its four neighbours. Two sides that are 2 apart are opposite.
inline constexpr std::array<Vec2, 4> cell_sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

struct FloorSpan {
  double z = 0;
  std::uint32_t cell = 0;
  /// By side, the span that a point could walk to in the next cell.
  std::array<SpanId, 4> next{no_span, no_span, no_span, no_span};
  bool faces_down = false;  ///< It is the back of a ceiling, or of a floor that is wound so.
  bool fits_agent = true;   ///< The agent's centre can pass through this cell.
};

struct Floor {
  Grid grid;
  std::vector<FloorSpan> spans;  ///< By cell, then from the lowest up.
  std::vector<SpanId> first;     ///< Of each cell, and then the number of spans.
  /// By span, for an agent with a radius: the level way to the nearest wall. Its X is infinite if
  /// that is well beyond the radius.
  std::vector<Vec2> to_wall;

  [[nodiscard]] Vec3 point(SpanId span) const {
    return at_height(grid.centre(spans[span].cell), spans[span].z);
  }
  [[nodiscard]] double area(std::size_t count) const {
    return grid.area_of(static_cast<double>(count));
  }

  /// The highest span of a cell that is below `z`.
  [[nodiscard]] SpanId below(std::size_t cell, double z) const {
    for (SpanId span = first[cell + 1]; span-- > first[cell];) {
      if (spans[span].z < z) return span;
    }
    return no_span;
  }

  /// The span of a cell that is nearest to `z`, if that is `within` reach.
  [[nodiscard]] SpanId nearest(std::size_t cell, double z, double within) const {
    SpanId best = no_span;
    for (SpanId span = first[cell]; span < first[cell + 1]; ++span) {
      if (std::abs(spans[span].z - z) > within) continue;
      within = std::abs(spans[span].z - z);
      best = span;
    }
    return best;
  }

  /// Sets `first` from the spans.
  void index_cells();
};

/// Only the spans that are flagged, without `to_wall`.
Floor kept(const Floor& floor, const std::vector<bool>& keep);

/// A floor's spans, sorted into groups.
struct FloorParts {
  static constexpr std::uint32_t none = 0xFFFFFFFF;
  std::vector<std::uint32_t> of_span;  ///< Parts are numbered in the order of their first spans.
  std::vector<std::size_t> sizes;
};

/// The groups of flagged spans that a point can walk between.
FloorParts connected_parts(const Floor& floor, const std::vector<bool>& among);

struct FloorPiece {
  double area = 0;
  Vec3 middle;  ///< Its span nearest to its centroid.
};

/// At most `most` of them, the largest first.
std::vector<FloorPiece> largest_parts(const Floor& floor, const FloorParts& parts,
                                      std::size_t most);

/// The groups that an agent of this radius can walk between. Each runs up to its walls. What is too
/// narrow to be stood in belongs to none.
FloorParts walkable_parts(const Floor& floor, double radius);

}  // namespace hitcheck
