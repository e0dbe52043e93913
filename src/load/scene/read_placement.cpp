#include "load/scene/read_placement.h"

namespace hitcheck {

Vec3 read_vector(const Setting& setting, Bounds bounds) {
  const std::vector<double> numbers = setting.numbers(3, "[x, y, z]", bounds);
  return {numbers[0], numbers[1], numbers[2]};
}

Vec3 read_vector_or(const Setting& owner, std::string_view key, Vec3 fallback) {
  const auto member = owner.find(key);
  return member ? read_vector(*member) : fallback;
}

Rect read_area(const Setting& setting) {
  const std::vector<double> corners = setting.numbers(4, "[x0, y0, x1, y1]");
  return Rect::around(std::array{Vec2{corners[0], corners[1]}, Vec2{corners[2], corners[3]}});
}

Interval read_heights(const Setting& setting) {
  const std::vector<double> range = setting.numbers(2, "[low, high]");
  return {range[0] - 1e-3, range[1] + 1e-3};
}

Rotator read_rotation(const Setting& owner, Rotator fallback) {
  const auto rotation = owner.find("rotation");
  if (!rotation) return fallback;
  const std::vector<double> angles = rotation->numbers(3, "[pitch, yaw, roll]");
  return {angles[0], angles[1], angles[2]};
}

Placement read_placement(const Setting& owner, Placement fallback) {
  Placement placement{read_vector_or(owner, "location", fallback.location),
                      read_rotation(owner, fallback.rotation), fallback.scale};
  if (const auto scale = owner.find("scale")) {
    placement.scale =
        scale->kind() == ValueKind::array ? read_vector(*scale) : Vec3{1, 1, 1} * scale->number();
    for (const double factor : {placement.scale.x, placement.scale.y, placement.scale.z}) {
      if (std::abs(factor) < 1e-6)
        scale->fail("a scale of 0 leaves nothing of the shape", "Use 1 to keep the size.");
    }
  }
  return placement;
}

}  // namespace hitcheck
