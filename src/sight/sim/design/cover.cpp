#include "sight/sim/design/cover.h"

#include "nav/distances.h"

namespace hitcheck::sight {

std::vector<double> distances_to_cover(const SightInput& input, const Floor& floor, double height) {
  const double near = floor.grid.cell + 30;
  const double half_width = 0.7 * input.agent.radius;
  std::vector<Vec3> places(floor.spans.size());
  std::vector<SpanId> beside_cover;
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    places[span] = floor.point(span);
    for (std::size_t side = 0; side < 4; ++side) {
      const auto is_stopped = [&](double aside) {
        const Vec3 from = places[span] + at_height(perpendicular(cell_sides[side]) * aside, height);
        return input.level.world
            .cast({from, at_height(cell_sides[side], 0)}, near + std::abs(aside))
            .has_value();
      };
      if (floor.spans[span].next[side] != no_span || !is_stopped(0) || !is_stopped(half_width) ||
          !is_stopped(-half_width))
        continue;
      beside_cover.push_back(span);
      break;
    }
  }
  return distances_from(floor, places, beside_cover, [](SpanId /*span*/) { return true; });
}

}  // namespace hitcheck::sight
