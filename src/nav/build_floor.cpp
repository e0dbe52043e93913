// A vertical ray through each cell finds its spans, and a level ray to each neighbour links them.
// Parts are connected components, by union-find.
#include <numeric>
#include <utility>

#include "core/disjoint_sets.h"
#include "core/parallel.h"
#include "geometry/trig.h"
#include "nav/floor.h"

namespace hitcheck {
namespace {

void index_cells(Floor& floor) {
  floor.first.assign(floor.grid.size() + 1, 0);
  for (const FloorSpan& span : floor.spans) ++floor.first[span.cell + 1];
  std::partial_sum(floor.first.begin(), floor.first.end(), floor.first.begin());
}

/// The span of `cell` nearest in height, if it is no more than a step or a slope away and nothing
/// stands between the two above the height of a step.
SpanId walk_to(const World& world, const Floor& floor, const AgentSettings& agent, SpanId from,
               std::size_t cell) {
  const Vec2 slope = sincos_degrees(std::min(agent.max_slope, 80.0));
  const Vec3 start = floor.point(from);
  double rise = std::max(agent.max_step, floor.grid.cell * slope.y / slope.x) + 1e-3;
  SpanId best = no_span;
  for (SpanId span = floor.first[cell]; span < floor.first[cell + 1]; ++span) {
    if (std::abs(floor.spans[span].z - start.z) > rise) continue;
    rise = std::abs(floor.spans[span].z - start.z);
    best = span;
  }
  if (best == no_span) return best;
  const Vec3 end = floor.point(best);
  const Ray ray{at_height(start.xy(), std::max(start.z, end.z) + agent.max_step + 0.1),
                at_height(normalized(end.xy() - start.xy()), 0)};
  return world.cast(ray, floor.grid.cell) ? no_span : best;
}

}  // namespace

Floor build_floor(const World& world, const Grid& grid, const AgentSettings& agent, int jobs) {
  std::vector<std::vector<FloorSpan>> rows(grid.rows);
  parallel_for(grid.rows, jobs, [&](std::size_t row) {
    for (std::size_t cell = row * grid.columns; cell < (row + 1) * grid.columns; ++cell) {
      for (const double z : floors_at(world, grid.centre(cell), agent))
        rows[row].push_back({z, static_cast<std::uint32_t>(cell)});
    }
  });
  Floor floor{grid};
  for (std::vector<FloorSpan>& row : rows)
    std::ranges::copy(std::exchange(row, {}), std::back_inserter(floor.spans));
  index_cells(floor);
  parallel_for(grid.rows, jobs, [&](std::size_t row) {
    for (SpanId span = floor.first[row * grid.columns];
         span < floor.first[(row + 1) * grid.columns]; ++span) {
      const std::size_t cell = floor.spans[span].cell;
      if ((cell + 1) % grid.columns != 0)
        floor.spans[span].next[0] = walk_to(world, floor, agent, span, cell + 1);
      if (row + 1 < grid.rows)
        floor.spans[span].next[1] = walk_to(world, floor, agent, span, cell + grid.columns);
    }
  });
  return floor;
}

Floor kept(const Floor& floor, const std::vector<bool>& keep) {
  Floor result{floor.grid};
  std::vector<SpanId> renumbered(floor.spans.size(), no_span);
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    if (!keep[span]) continue;
    renumbered[span] = static_cast<SpanId>(result.spans.size());
    result.spans.push_back(floor.spans[span]);
  }
  for (FloorSpan& span : result.spans) {
    for (SpanId& next : span.next) next = next == no_span ? no_span : renumbered[next];
  }
  index_cells(result);
  return result;
}

std::vector<std::vector<SpanId>> connected_parts(const Floor& floor,
                                                 const std::vector<bool>& among) {
  DisjointSets sets(floor.spans.size());
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    for (const SpanId next : floor.spans[span].next) {
      if (among[span] && next != no_span && among[next]) sets.join(next, span);
    }
  }
  std::vector<std::vector<SpanId>> parts;
  std::vector<SpanId> part_of(floor.spans.size(), no_span);
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    if (!among[span]) continue;
    SpanId& part = part_of[sets.root(span)];
    if (part == no_span) {
      part = static_cast<SpanId>(parts.size());
      parts.emplace_back();
    }
    parts[part].push_back(span);
  }
  std::ranges::stable_sort(parts, std::greater(),
                           [](const std::vector<SpanId>& part) { return part.size(); });
  return parts;
}

}  // namespace hitcheck
