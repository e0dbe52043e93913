#include "melee/read/read_reach_map.h"

#include <fmt/core.h>

#include "hit/hit_volume.h"
#include "load/keys/takes.h"
#include "load/scene/read_motion.h"
#include "load/scene/read_shape.h"
#include "model/montage.h"

namespace hitcheck::melee {
namespace {

constexpr int most_cells = 500;

struct ReachMapKeys : ObjectKeys {
  ReachMapKeys() : ObjectKeys("reach_map", {&motion_keys()}) {}
  Key<Setting> shape{
      this, "shape", takes::object(shape_keys()),
      by_default("a capsule of radius 30 and half height 96"),
      "The target on each cell. Capsules, boxes and physics assets are much the fastest."};
  Key<double> z{
      this, "z", takes::centimetres(),
      by_default("standing on the attacker's floor, or for `keys` and `arc` level with the swing"),
      "The height of its centre."};
  Key<int> cells{this, "cells", takes::integer({.low = 1, .high = most_cells}), 100,
                 "How many cells there are to a side."};
  Key<double> cell{this, "cell", takes::centimetres(positive), omissible,
                   "In place of `cells`: the size of one."};
};

/// Near enough for laying out a map: where the target must stand to meet the volume.
Aabb swept_bounds(const MeleeInput& input, const Setup& setup, const Actor& target) {
  constexpr int samples = 200;
  Aabb bounds;
  for (int i = 0; i <= samples; ++i) {
    const double time = mix(setup.window.low, setup.window.high, 1.0 * i / samples);
    const Aabb at = volume_at(setup.hit_box, input.swing->at(time)).bounds();
    bounds.add(
        Aabb{at.low - target.motion.offset_at(time), at.high - target.motion.offset_at(time)});
  }
  return bounds;
}

}  // namespace

const ObjectKeys& reach_map_keys() {
  return keys<ReachMapKeys>();
}

void read_reach_map(const Loader& loader, const Setting& map, std::optional<double> floor,
                    MeleeInput& input) {
  const auto& key = keys<ReachMapKeys>();
  at_most_one_of(map, {&key.cell, &key.cells});
  const auto shape = key.shape.find(map);
  Actor target{.body = {shape ? read_hurt_shape(loader, *shape) : Capsule{30, default_half_height}},
               .motion = read_motion(map)};
  const Aabb own = bounds_of(target.body);
  const Aabb swept = swept_bounds(input, input.meant(), target);
  const double z = key.z.value_or(map, floor ? *floor - own.low.z : swept.centre().z);

  Rect area{swept.low.xy() - own.high.xy(), swept.high.xy() - own.low.xy()};
  area.add(input.attacker_at(input.meant().window.low));
  const double side = 1.06 * std::max(area.size().x, area.size().y);
  const int cells = key.cells.of(map);
  const auto count = static_cast<std::size_t>(cells);
  Grid grid{area.centre() - Vec2{side, side} / 2, side / cells, count, count};
  if (const auto size = key.cell.in(map))
    grid = Grid::covering(area.grown(0.03 * side),
                          size->number({.low = std::ceil(side / most_cells * 100) / 100}));
  if (input.has_margin()) {
    // Whole cells are added, so that the judged ones stay where they are without the margin.
    const Aabb whole = swept_bounds(input, {input.hit_box, input.window}, target);
    const double more = std::max(largest_component(whole.low - swept.low),
                                 largest_component(whole.high - swept.high));
    const auto added = static_cast<std::size_t>(std::min(std::ceil(more / grid.cell), cells / 2.0));
    grid = {grid.origin - Vec2{grid.cell, grid.cell} * static_cast<double>(added), grid.cell,
            grid.columns + 2 * added, grid.rows + 2 * added};
  }
  input.targets.reserve(grid.size());
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    target.body.transform.origin = at_height(grid.centre(cell), z);
    input.targets.push_back(target);
  }
  input.reach_map = grid;
}

}  // namespace hitcheck::melee
