// Each triangle is filled in row by row, which gives every cell the surfaces that a vertical ray
// through its centre would cross. Going up through them tells what lies inside a solid.
#include "nav/find_spans.h"

#include <numeric>

#include "geometry/grid_cells.h"

namespace hitcheck {
namespace {

constexpr double same_height = 0.01;  // Faces closer than this are one surface.

struct Crossing {
  double z = 0;
  std::uint32_t cell = 0;  // In the band.
  std::uint32_t volume = World::no_volume;
  bool faces_up = false;
  bool is_level = false;
};

class BandCrossings {
 public:
  BandCrossings(const Grid& grid, GridRows band, double max_slope)
      : grid_(grid), band_(band), least_level_(sincos_degrees(max_slope).x - 1e-9) {}

  /// A centre on an edge counts, for the faces on both sides of it.
  void add(const Triangle& triangle, std::uint32_t volume) {
    constexpr double slack = 1e-7;
    const Vec3 normal = area_normal(triangle);
    if (normal.z * normal.z <= 1e-24 * dot(normal, normal)) return;
    const Aabb box = bounds_of(triangle);
    const Vec2 rise = normal.xy() / -normal.z;
    Crossing crossing{.volume = volume,
                      .faces_up = normal.z > 0,
                      .is_level = std::abs(normal.z) >= least_level_ * length(normal)};
    for_cells_near(grid_, band_, triangle, slack, [&](std::size_t cell, Vec2 centre) {
      crossing.z =
          std::clamp(triangle[0].z + dot(rise, centre - triangle[0].xy()), box.low.z, box.high.z);
      add_at(cell, crossing);
    });
  }

  void add(const World::Round& round) {
    for_cells_in(grid_, band_, round.bounds.footprint(), [&](std::size_t cell, Vec2 centre) {
      const auto inside = round.solid.span({at_height(centre, 0), {0, 0, 1}});
      if (!inside) return;
      for (const bool top : {false, true}) {
        const double z = top ? inside->high : inside->low;
        add_at(cell, {z, 0, round.volume, top,
                      std::abs(round.solid.normal_at(at_height(centre, z)).z) >= least_level_});
      }
    });
  }

  /// Calls `column` with the crossings of each cell that has any, from the lowest up.
  template <class Column>
  void for_columns(Column column) const {
    std::vector<std::uint32_t> ends((band_.last - band_.first) * grid_.columns + 1);
    for (const Crossing& crossing : crossings_) ++ends[crossing.cell + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<Crossing> sorted(crossings_.size());
    for (const Crossing& crossing : crossings_) sorted[ends[crossing.cell]++] = crossing;
    for (std::size_t cell = 0, first = 0; cell + 1 < ends.size(); first = ends[cell++]) {
      const std::span<Crossing> own = std::span(sorted).subspan(first, ends[cell] - first);
      if (own.size() > 1) std::ranges::sort(own, {}, &Crossing::z);
      if (!own.empty()) column(band_.first * grid_.columns + cell, own);
    }
  }

 private:
  void add_at(std::size_t cell, Crossing crossing) {
    crossing.cell = static_cast<std::uint32_t>(cell - band_.first * grid_.columns);
    crossings_.push_back(crossing);
  }

  const Grid& grid_;
  GridRows band_;
  double least_level_;
  std::vector<Crossing> crossings_;
};

/// The closed volumes that a ray going up is inside.
class OpenVolumes {
 public:
  explicit OpenVolumes(std::span<const World::Volume> volumes) : volumes_(volumes) {}

  void clear() { open_.clear(); }

  /// Through crossings that are all at one height. A ray along an edge crosses several faces of one
  /// volume, so what counts is which ways they face, and not how many they are.
  void pass(std::span<const Crossing> surface) {
    for (auto own = surface.begin(); own != surface.end(); ++own) {
      const auto is_same = [&](const Crossing& other) { return other.volume == own->volume; };
      if (own->volume == World::no_volume || std::any_of(surface.begin(), own, is_same)) continue;
      if (std::any_of(own + 1, surface.end(),
                      [&](const Crossing& other) {
                        return is_same(other) && other.faces_up != own->faces_up;
                      }) &&
          volumes_[own->volume].winding != Winding::mixed)
        continue;
      const bool was_inside = std::erase(open_, own->volume) > 0;
      const Winding winding = volumes_[own->volume].winding;
      if (winding == Winding::mixed ? !was_inside : own->faces_up == (winding == Winding::inward))
        open_.push_back(own->volume);
    }
  }

  /// As `World::solid_at`: within one body, a cavity makes up for the solid round it.
  [[nodiscard]] bool is_solid() const {
    return std::ranges::any_of(open_, [&](std::uint32_t solid) {
      int depth = 0;
      for (const std::uint32_t other : open_) {
        if (volumes_[other].body == volumes_[solid].body) depth += volumes_[other].hollow ? -1 : 1;
      }
      return depth > 0;
    });
  }

 private:
  std::span<const World::Volume> volumes_;
  std::vector<std::uint32_t> open_;
};

std::vector<double> heights_over(const World& world, Vec2 point, const AgentSettings& agent) {
  std::vector<double> heights;
  for (const FloorSpan& span : find_spans(world, {point - Vec2{0.5, 0.5}, 1, 1, 1}, {0, 1}, agent))
    heights.push_back(span.z);
  return heights;
}

}  // namespace

std::vector<FloorSpan> find_spans(const World& world, const Grid& grid, GridRows band,
                                  const AgentSettings& agent) {
  BandCrossings crossings(grid, band, agent.max_slope);
  world.for_parts_over(
      grid.bounds_of(band),
      [&](const World::Face& face) { crossings.add(face.triangle, face.volume); },
      [&](const World::Round& round) { crossings.add(round); });
  std::vector<FloorSpan> spans;
  OpenVolumes volumes(world.volumes());
  crossings.for_columns([&](std::size_t cell, std::span<const Crossing> column) {
    volumes.clear();
    for (std::size_t first = 0, last = 1; first < column.size(); first = last++) {
      while (last < column.size() && column[last].z - column[last - 1].z < same_height) ++last;
      const std::span<const Crossing> surface = column.subspan(first, last - first);
      volumes.pass(surface);
      const bool is_roofed = last < column.size();
      if ((is_roofed && column[last].z - surface.back().z < agent.headroom - same_height) ||
          std::ranges::none_of(surface, &Crossing::is_level) || volumes.is_solid())
        continue;
      spans.push_back({.z = surface.back().z,
                       .cell = static_cast<std::uint32_t>(cell),
                       .faces_down = std::ranges::none_of(surface, &Crossing::faces_up)});
    }
  });
  return spans;
}

std::vector<double> floors_at(const World& world, Vec2 point, const AgentSettings& agent) {
  std::vector<double> heights = heights_over(world, point, agent);
  if (agent.radius == 0) return heights;
  const auto is_near = [&](double z) {
    return [&agent, z](double other) { return std::abs(other - z) <= agent.max_step; };
  };
  for (const Vec2 way : {Vec2{1, 0}, {0, 1}, normalized(Vec2{1, 1})}) {
    const Vec2 half = way * (agent.widest_crack() / 2);
    const std::vector<double> beyond = heights_over(world, point + half, agent);
    for (const double z : heights_over(world, point - half, agent)) {
      const Ray across{at_height(point - half, z + agent.max_step + 0.1), at_height(way, 0)};
      if (std::ranges::none_of(beyond, is_near(z)) || std::ranges::any_of(heights, is_near(z)) ||
          world.cast(across, agent.widest_crack()))
        continue;
      // The bottom of the crack is no floor.
      std::erase_if(heights, [&](double lower) {
        return lower < z && world.cast({at_height(point, lower + agent.max_step), across.direction},
                                       agent.widest_crack());
      });
      heights.insert(std::ranges::upper_bound(heights, z), z);
    }
  }
  return heights;
}

}  // namespace hitcheck
