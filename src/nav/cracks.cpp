// Along X and then along Y, so that the second also closes the holes where two grooves cross.
#include "nav/cracks.h"

#include "core/parallel.h"

namespace hitcheck {
namespace {

bool comes_before(const FloorSpan& a, const FloorSpan& b) {
  return std::pair(a.cell, a.z) < std::pair(b.cell, b.z);
}

/// From one span to another that is `cells` further on, unless something stands in between.
void add_bridge(const World& world, const AgentSettings& agent, const Floor& floor, SpanId from,
                SpanId to, std::size_t cells, std::vector<FloorSpan>& added) {
  const Vec3 start = floor.point(from);
  const Vec3 end = floor.point(to);
  const double knee = std::max(start.z, end.z) + agent.max_step + 0.1;
  const Vec2 way = end.xy() - start.xy();
  if (world.cast({at_height(start.xy(), knee), at_height(normalized(way), 0)}, length(way))) return;
  const std::size_t known = added.size();
  for (std::size_t i = 1; i < cells; ++i) {
    const Vec3 at = mix(start, end, static_cast<double>(i) / static_cast<double>(cells));
    if (world.cast({at_height(at.xy(), knee), {0, 0, 1}}, at.z + agent.headroom - knee - 0.01))
      return added.resize(known);
    FloorSpan& span = added.emplace_back(floor.spans[from]);
    span.z = at.z;
    span.cell += static_cast<std::uint32_t>(i * ((floor.spans[to].cell - span.cell) / cells));
  }
}

/// The first that is within `rise` of `from` and under `room` strides away, and how many strides.
std::pair<SpanId, std::size_t> next_span(const Floor& floor, SpanId from, std::size_t stride,
                                         std::size_t room, double rise) {
  const FloorSpan& own = floor.spans[from];
  for (std::size_t cells = 1; cells < room; ++cells) {
    const SpanId other = floor.nearest(own.cell + cells * stride, own.z, rise);
    if (other != no_span) return {other, cells};
  }
  return {no_span, 0};
}

}  // namespace

void bridge_cracks(const World& world, const AgentSettings& agent, Floor& floor, int jobs) {
  const Grid& grid = floor.grid;
  const auto widest = static_cast<std::size_t>(std::min(agent.widest_crack() / grid.cell, 1000.0));
  const double rise = agent.rise_over(grid.cell);
  for (std::size_t axis = 0; axis < 2 && widest > 0; ++axis) {
    const std::size_t stride = axis == 0 ? 1 : grid.columns;
    std::vector<std::vector<FloorSpan>> rows(grid.rows);
    parallel_for(grid.rows, jobs, [&](std::size_t row) {
      for (SpanId span = floor.first[row * grid.columns];
           span < floor.first[(row + 1) * grid.columns]; ++span) {
        const std::size_t room =
            axis == 0 ? (row + 1) * grid.columns - floor.spans[span].cell : grid.rows - row;
        const auto [other, cells] =
            next_span(floor, span, stride, std::min(room, widest + 2), rise);
        if (cells > 1) add_bridge(world, agent, floor, span, other, cells, rows[row]);
      }
    });
    const auto known = std::ssize(floor.spans);
    for (const std::vector<FloorSpan>& row : rows)
      floor.spans.insert(floor.spans.end(), row.begin(), row.end());
    if (known == std::ssize(floor.spans)) continue;
    std::sort(floor.spans.begin() + known, floor.spans.end(), comes_before);
    std::inplace_merge(floor.spans.begin(), floor.spans.begin() + known, floor.spans.end(),
                       comes_before);
    floor.index_cells();
  }
}

}  // namespace hitcheck
