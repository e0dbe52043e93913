// Seeded levels of full-height boxes on flat ground, with sight worked out in closed form.
#pragma once

#include "geometry/extent.h"
#include "support/blockout.h"

namespace hitcheck::test {

struct FlatLevel {
  static constexpr Vec2 size{1000, 600};
  std::vector<Rect> walls;

  /// Their sides lie 3 cm off the multiples of 20.
  FlatLevel(Random& random, int count) {
    for (int i = 0; i < count; ++i) {
      const auto draw = [&](std::size_t choices) {
        return 20.0 * static_cast<double>(random.below(choices));
      };
      const Vec2 low{143 + draw(30), 3 + draw(24)};
      walls.push_back({low, low + Vec2{40 + draw(4), 40 + draw(8)}});
    }
  }

  /// Whether the segment misses every wall, each grown by `margin`.
  [[nodiscard]] bool is_clear(Vec2 from, Vec2 to, double margin = 0) const {
    for (const Rect& wall : walls) {
      double enters = 0;
      double leaves = 1;
      const auto clip = [&](double start, double way, double low, double high) {
        const double a = (low - margin - start) / (way == 0 ? 1e-30 : way);
        const double b = (high + margin - start) / (way == 0 ? 1e-30 : way);
        enters = std::max(enters, std::min(a, b));
        leaves = std::min(leaves, std::max(a, b));
      };
      clip(from.x, to.x - from.x, wall.low.x, wall.high.x);
      clip(from.y, to.y - from.y, wall.low.y, wall.high.y);
      if (enters < leaves) return false;
    }
    return true;
  }

  [[nodiscard]] Vec2 open_point(Random& random) const {
    for (;;) {
      const Vec2 point{random.uniform(40, size.x - 40), random.uniform(40, size.y - 40)};
      if (is_clear(point, point, 40)) return point;
    }
  }

  /// Bodies are points, and cones are upright. `more` has the other keys.
  [[nodiscard]] Ran run(const std::string& more) const {
    std::string actors = block("ground", {0, 0, -20}, at_height(size, 0));
    for (const Rect& wall : walls)
      actors += block(fmt::format("wall{}", &wall - walls.data()), at_height(wall.low, 0),
                      at_height(wall.high, 400));
    return Workspace().run(fmt::format(
        R"({{"version": 2, "kind": "sight", "agent_radius": 0, "cone": "upright", "paths": false,
            "grid": {{"cell": 20, "z": [-1, 1]}}, "level": {{"actors": [{}]}}, {}}})",
        actors, more));
  }
};

}  // namespace hitcheck::test
