// Levels of boxes, for sight scenarios in the current format.
#pragma once

#include <fmt/core.h>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

/// A box between two corners, as a member of a list of actors that ends in a comma.
inline std::string block(const std::string& name, Vec3 low, Vec3 high) {
  const Vec3 half = (high - low) / 2;
  const Vec3 middle = low + half;
  return fmt::format(
      R"({{"name": "{}", "shape": {{"type": "box", "extent": [{}, {}, {}]}}, "location": [{}, {}, {}]}},)",
      name, half.x, half.y, half.z, middle.x, middle.y, middle.z);
}

/// Floor from (0, 0) to (1000, 400), at Z = 0.
inline std::string strip() {
  return block("ground", {0, 0, -20}, {1000, 400, 0});
}

/// Across the strip from x = 480 to 500, with an opening about y = 200 that is as high as the wall.
inline std::string wall_with_gap(double width, double height = 400) {
  return block("south", {480, 0, 0}, {500, 200 - width / 2, height}) +
         block("north", {480, 200 + width / 2, 0}, {500, 400, height});
}

/// In cells of 10 cm. The guard "g" is at the strip's west end, and sees all round.
inline Ran blockout(const std::string& actors, const std::vector<std::string>& overrides = {}) {
  return Workspace().run(
      R"({"version": 2, "kind": "sight", "grid": {"cell": 10}, "level": {"actors": [)" + actors +
          R"(]}, "observers": [{"name": "g", "location": [5, 205, 170], "far_angle": 360, "far_distance": 5000}]})",
      overrides);
}

}  // namespace hitcheck::test
