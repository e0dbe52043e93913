#include "melee/read/read_targets.h"

#include <fmt/core.h>

#include "hit/hit_volume.h"
#include "load/scene/read_actors.h"
#include "load/scene/read_motion.h"
#include "load/scene/read_shape.h"
#include "model/montage.h"

namespace hitcheck::melee {
namespace {

/// Near enough for laying out a map: where the target must stand to meet the volume.
Aabb swept_bounds(const MeleeInput& input, const Actor& target) {
  constexpr int samples = 200;
  Aabb bounds;
  for (int i = 0; i <= samples; ++i) {
    const double time = mix(input.window.low, input.window.high, 1.0 * i / samples);
    const Aabb at = volume_at(input.hit_box, input.swing->at(time)).bounds();
    bounds.add(
        Aabb{at.low - target.motion.offset_at(time), at.high - target.motion.offset_at(time)});
  }
  return bounds;
}

void read_reach_map(const Loader& loader, const Setting& map, std::optional<double> floor,
                    MeleeInput& input) {
  constexpr int most_cells = 500;
  map.allow({"shape", "z", "cells", "cell", "velocity", "path"});
  const auto shape = map.find("shape");
  Actor target{.body = {shape ? read_shape(loader, *shape) : Capsule{30, default_half_height}},
               .motion = read_motion(map)};
  const Aabb own = bounds_of(target.body);
  const Aabb swept = swept_bounds(input, target);
  const double z = map.number_or("z", floor ? *floor - own.low.z : swept.centre().z);

  Rect area{swept.low.xy() - own.high.xy(), swept.high.xy() - own.low.xy()};
  area.add(input.attacker_at(input.window.low));
  const double side = 1.06 * std::max(area.size().x, area.size().y);
  const int cells = map.integer_or("cells", 100, {.low = 1, .high = most_cells});
  const auto count = static_cast<std::size_t>(cells);
  Grid grid{area.centre() - Vec2{side, side} / 2, side / cells, count, count};
  if (map.find("cell"))
    grid = Grid::covering(
        area.grown(0.03 * side),
        map.one_of({"cell", "cells"}).number({.low = std::ceil(side / most_cells * 100) / 100}));
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    target.body.transform.origin = at_height(grid.centre(cell), z);
    input.targets.push_back(target);
  }
  input.reach_map = grid;
}

}  // namespace

void read_targets(const Loader& loader, const Setting& scenario, std::optional<double> floor,
                  MeleeInput& input) {
  const std::vector<Setting> items = scenario.items_of("targets");
  if (items.empty()) return read_reach_map(loader, scenario.section("reach_map"), floor, input);
  std::ignore = scenario.one_of({"targets", "reach_map"});
  input.targets = read_actors(loader, items, {"velocity", "path"});
  for (std::size_t i = 0; i < items.size(); ++i) input.targets[i].motion = read_motion(items[i]);
}

}  // namespace hitcheck::melee
