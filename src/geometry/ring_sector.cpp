#include "geometry/ring_sector.h"

#include "geometry/trig.h"

namespace hitcheck {
namespace {

MeshPtr prism_on(const Polygon& base, double height) {
  Mesh mesh;
  for (const Vec2 corner : base)
    mesh.vertices.insert(mesh.vertices.end(),
                         {at_height(corner, -height / 2), at_height(corner, height / 2)});
  const auto end = static_cast<std::uint32_t>(mesh.vertices.size());
  for (std::uint32_t low = 0; low < end; low += 2) {
    const std::uint32_t next = (low + 2) % end;
    mesh.faces.insert(mesh.faces.end(), {{low, next, next + 1}, {low, next + 1, low + 1}});
    if (low > 0 && next > 0)
      mesh.faces.insert(mesh.faces.end(), {{0, next, low}, {1, low + 1, next + 1}});
  }
  return std::make_shared<const Mesh>(std::move(mesh));
}

}  // namespace

double RingSector::sag() const {
  const double sine =
      sincos_degrees(piece_angle() / 4).y;  // 1 - cos(2a) = 2 sin² a, without cancellation.
  return 2 * sine * sine;
}

double RingSector::volume() const {
  return segments * sincos_degrees(piece_angle()).y * (outer * outer - inner * inner) / 2 * height;
}

double RingSector::ideal_volume() const {
  return to_radians(angle) * (outer * outer - inner * inner) / 2 * height;
}

std::optional<int> RingSector::segments_needed(double tolerance) const {
  RingSector trial = *this;
  for (trial.segments = 1; trial.segments <= most_segments; ++trial.segments) {
    if (trial.piece_angle() < 180 && trial.outer_gap() <= tolerance * (1 + 1e-12))
      return trial.segments;
  }
  return std::nullopt;
}

std::vector<Polygon> RingSector::bases() const {
  // A full ring must close on the very corners with which it began.
  const auto side = [&](int index) {
    return sincos_degrees(angle * (angle == 360 ? index % segments : index) / segments - angle / 2);
  };
  std::vector<Polygon> all;
  for (int piece = 0; angle > 0 && piece < segments; ++piece) {
    all.push_back({side(piece) * inner, side(piece) * outer, side(piece + 1) * outer});
    if (inner > 0) all.back().push_back(side(piece + 1) * inner);
  }
  return all;
}

Hulls hulls_of(const RingSector& arc) {
  Hulls hulls;
  for (const Polygon& base : arc.bases()) hulls.pieces.push_back(prism_on(base, arc.height));
  return hulls;
}

}  // namespace hitcheck
