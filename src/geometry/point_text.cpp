#include "geometry/point_text.h"

#include <fmt/core.h>

#include "core/numbers.h"

namespace hitcheck {

std::string point_text(Vec2 point) {
  return fmt::format("({}, {})", rounded(point.x, 0), rounded(point.y, 0));
}

std::string point_text(Vec3 point) {
  return fmt::format("({}, {}, {})", rounded(point.x, 0), rounded(point.y, 0), rounded(point.z, 0));
}

}  // namespace hitcheck
