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
  for (const Spot& spot : floor.spots) ++floor.first[spot.cell + 1];
  std::partial_sum(floor.first.begin(), floor.first.end(), floor.first.begin());
}

/// The spot of `cell` nearest in height, if it is no more than a step or a slope away and nothing
/// stands between the two above the height of a step.
SpotId walk_to(const World& world, const Floor& floor, const Footing& footing, SpotId from,
               std::size_t cell) {
  const Vec2 slope = heading(std::min(footing.max_slope, 80.0));
  const Vec3 start = floor.point(from);
  double rise = std::max(footing.max_step, floor.grid.cell * slope.y / slope.x) + 1e-3;
  SpotId best = no_spot;
  for (SpotId spot = floor.first[cell]; spot < floor.first[cell + 1]; ++spot) {
    if (std::abs(floor.spots[spot].z - start.z) > rise) continue;
    rise = std::abs(floor.spots[spot].z - start.z);
    best = spot;
  }
  if (best == no_spot) return best;
  const Vec3 end = floor.point(best);
  const Ray ray{at_height(start.xy(), std::max(start.z, end.z) + footing.max_step + 0.1),
                at_height(normalized(end.xy() - start.xy()), 0)};
  return world.cast(ray, floor.grid.cell) ? no_spot : best;
}

}  // namespace

Floor survey_floor(const World& world, const Grid& grid, const Footing& footing, int jobs) {
  std::vector<std::vector<Spot>> rows(grid.rows);
  parallel_for(grid.rows, jobs, [&](std::size_t row) {
    for (std::size_t cell = row * grid.columns; cell < (row + 1) * grid.columns; ++cell) {
      for (const double z : floors_at(world, grid.centre(cell), footing))
        rows[row].push_back({z, static_cast<std::uint32_t>(cell)});
    }
  });
  Floor floor{grid};
  for (std::vector<Spot>& row : rows)
    std::ranges::copy(std::exchange(row, {}), std::back_inserter(floor.spots));
  index_cells(floor);
  parallel_for(grid.rows, jobs, [&](std::size_t row) {
    for (SpotId spot = floor.first[row * grid.columns];
         spot < floor.first[(row + 1) * grid.columns]; ++spot) {
      const std::size_t cell = floor.spots[spot].cell;
      if ((cell + 1) % grid.columns != 0)
        floor.spots[spot].next[0] = walk_to(world, floor, footing, spot, cell + 1);
      if (row + 1 < grid.rows)
        floor.spots[spot].next[1] = walk_to(world, floor, footing, spot, cell + grid.columns);
    }
  });
  return floor;
}

Floor kept(const Floor& floor, const std::vector<bool>& keep) {
  Floor result{floor.grid};
  std::vector<SpotId> renumbered(floor.spots.size(), no_spot);
  for (SpotId spot = 0; spot < floor.spots.size(); ++spot) {
    if (!keep[spot]) continue;
    renumbered[spot] = static_cast<SpotId>(result.spots.size());
    result.spots.push_back(floor.spots[spot]);
  }
  for (Spot& spot : result.spots) {
    for (SpotId& next : spot.next) next = next == no_spot ? no_spot : renumbered[next];
  }
  index_cells(result);
  return result;
}

std::vector<std::vector<SpotId>> connected_parts(const Floor& floor,
                                                 const std::vector<bool>& among) {
  DisjointSets sets(floor.spots.size());
  for (SpotId spot = 0; spot < floor.spots.size(); ++spot) {
    for (const SpotId next : floor.spots[spot].next) {
      if (among[spot] && next != no_spot && among[next]) sets.join(next, spot);
    }
  }
  std::vector<std::vector<SpotId>> parts;
  std::vector<SpotId> part_of(floor.spots.size(), no_spot);
  for (SpotId spot = 0; spot < floor.spots.size(); ++spot) {
    if (!among[spot]) continue;
    SpotId& part = part_of[sets.root(spot)];
    if (part == no_spot) {
      part = static_cast<SpotId>(parts.size());
      parts.emplace_back();
    }
    parts[part].push_back(spot);
  }
  std::ranges::stable_sort(parts, std::greater(),
                           [](const std::vector<SpotId>& part) { return part.size(); });
  return parts;
}

}  // namespace hitcheck
