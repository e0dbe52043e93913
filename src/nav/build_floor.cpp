#include "nav/build_floor.h"

#include <utility>

#include "core/parallel.h"
#include "nav/cracks.h"
#include "nav/find_spans.h"
#include "nav/walls.h"

namespace hitcheck {
namespace {

/// To the span that is nearest in height, if that is no more than a step or a slope away.
void link_forward(GridRows band, double rise, Floor& floor) {
  const Grid& grid = floor.grid;
  for (std::size_t row = band.first; row < band.last; ++row) {
    const std::size_t end = (row + 1) * grid.columns;
    for (SpanId span = floor.first[row * grid.columns]; span < floor.first[end]; ++span) {
      FloorSpan& own = floor.spans[span];
      if (own.cell + 1 < end) own.next[0] = floor.nearest(own.cell + 1, own.z, rise);
      if (row + 1 < grid.rows) own.next[1] = floor.nearest(own.cell + grid.columns, own.z, rise);
    }
  }
}

}  // namespace

Floor build_floor(const World& world, const Grid& grid, const AgentSettings& agent, int jobs) {
  constexpr std::size_t band_rows = 16;
  const auto band_at = [&](std::size_t index) {
    return GridRows{index * band_rows, std::min((index + 1) * band_rows, grid.rows)};
  };
  std::vector<std::vector<FloorSpan>> bands((grid.rows + band_rows - 1) / band_rows);
  parallel_for(bands.size(), jobs,
               [&](std::size_t i) { bands[i] = find_spans(world, grid, band_at(i), agent); });
  Floor floor{grid};
  std::size_t count = 0;
  for (const std::vector<FloorSpan>& band : bands) count += band.size();
  floor.spans.reserve(count + count / 8);  // With room for those over cracks.
  for (std::vector<FloorSpan>& band : bands)
    std::ranges::copy(std::exchange(band, {}), std::back_inserter(floor.spans));
  floor.index_cells();
  bridge_cracks(world, agent, floor, jobs);
  if (agent.radius > 0) floor.to_wall.assign(floor.spans.size(), {infinity, 0});
  parallel_for(bands.size(), jobs, [&](std::size_t i) {
    link_forward(band_at(i), agent.rise_over(grid.cell), floor);
    meet_walls(world, agent, band_at(i), floor);
  });
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    for (std::size_t side = 0; side < 2; ++side) {
      if (const SpanId next = floor.spans[span].next[side]; next != no_span)
        floor.spans[next].next[side + 2] = span;
    }
  }
  if (agent.radius > 0) measure_room(agent.radius, floor);
  return floor;
}

double walking_cell(const Rect& area) {
  constexpr double most_cells = 2e6;
  // A wider cell than the agent's radius finds a door only by luck, so that comes last.
  const double size = area.size().x * area.size().y;
  if (size <= most_cells * 10 * 10) return 10;
  if (size <= most_cells * 20 * 20) return 20;
  double cell = 25;
  while (size > 2 * most_cells * cell * cell) cell *= 2;
  return cell;
}

}  // namespace hitcheck
