// Triangulation by ear clipping.
#include "geometry/mesh.h"

namespace hitcheck {
namespace {

bool covers(const Triangle& triangle, Vec3 normal, Vec3 point) {
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 from = triangle[i];
    if (point == from || dot(cross(triangle[(i + 1) % 3] - from, point - from), normal) < 0) {
      return false;
    }
  }
  return true;
}

}  // namespace

void Mesh::append(const Mesh& other) {
  const auto first = static_cast<std::uint32_t>(vertices.size());
  vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
  for (const auto& [a, b, c] : other.faces) faces.push_back({first + a, first + b, first + c});
}

void Mesh::add_polygon(std::span<const std::uint32_t> corners) {
  Vec3 normal;
  for (std::size_t i = 2; i < corners.size(); ++i) {
    normal = normal + area_normal(triangle({corners[0], corners[i - 1], corners[i]}));
  }
  std::vector<std::uint32_t> left(corners.begin(), corners.end());
  std::size_t tip = 1;
  std::size_t refused = 0;
  while (left.size() >= 3) {
    const std::size_t count = left.size();
    tip %= count;
    const Face face{left[(tip + count - 1) % count], left[tip], left[(tip + 1) % count]};
    const Triangle ear = triangle(face);
    const auto inside = [&](std::uint32_t corner) { return covers(ear, normal, vertices[corner]); };
    // A polygon that crosses itself may have no ear; after a whole round, any corner will do.
    if (count == 3 || refused >= count ||
        (dot(area_normal(ear), normal) > 0 && std::ranges::none_of(left, inside))) {
      faces.push_back(face);
      left.erase(left.begin() + static_cast<std::ptrdiff_t>(tip));
      if (refused < count) refused = 0;
    } else {
      ++tip;
      ++refused;
    }
  }
}

}  // namespace hitcheck
