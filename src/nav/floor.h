// Where a character can stand, as a heightfield: each cell of a grid has a span for each floor
// over it. The manual calls a span a spot.
#pragma once

#include <vector>

#include "geometry/grid.h"
#include "physics/world.h"

namespace hitcheck {

/// Centimetres. Unreal's characters walk over anything lower.
inline constexpr double default_step_height = 45;

struct AgentSettings {
  double max_slope = 45;  ///< Degrees.
  double headroom = 180;
  double max_step = default_step_height;
};

/// The heights over `point` at which a character can stand, lowest first.
std::vector<double> floors_at(const World& world, Vec2 point, const AgentSettings& agent);

using SpanId = std::uint32_t;
inline constexpr SpanId no_span = 0xFFFFFFFF;

struct FloorSpan {
  double z = 0;
  std::uint32_t cell = 0;
  /// The spans that can be walked to in the next cell along X, and along Y.
  std::array<SpanId, 2> next{no_span, no_span};
};

struct Floor {
  Grid grid;
  std::vector<FloorSpan> spans;  ///< By cell, then from the lowest up.
  std::vector<SpanId> first;     ///< Of each cell, and then the number of spans.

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
};

Floor build_floor(const World& world, const Grid& grid, const AgentSettings& agent, int jobs);

/// Only the spans that are flagged.
Floor kept(const Floor& floor, const std::vector<bool>& keep);

/// The groups of flagged spans that can be walked between, the largest first.
std::vector<std::vector<SpanId>> connected_parts(const Floor& floor,
                                                 const std::vector<bool>& among);

}  // namespace hitcheck
