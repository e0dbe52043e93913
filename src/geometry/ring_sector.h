// An arc: a sector of a ring about Z, centred on +X, and the equal prisms that stand in for it.
#pragma once

#include <optional>

#include "geometry/polygon.h"
#include "geometry/shape.h"

namespace hitcheck {

struct RingSector {
  static constexpr int most_segments = 3600;

  double inner = 0;
  double outer = 0;
  double height = 0;
  double angle = 0;
  int segments = 1;
  bool operator==(const RingSector&) const = default;

  [[nodiscard]] double piece_angle() const { return angle / segments; }
  /// The share of a radius by which a chord falls short of its circle.
  [[nodiscard]] double sag() const;
  [[nodiscard]] double outer_gap() const { return outer * sag(); }
  [[nodiscard]] double inner_intrusion() const { return inner * sag(); }
  [[nodiscard]] double volume() const;
  [[nodiscard]] double ideal_volume() const;

  /// The fewest with a gap within `tolerance`; nothing if that is past the limit.
  [[nodiscard]] std::optional<int> segments_needed(double tolerance) const;

  /// The base of each prism, with its corners on the two circles. None for an angle of 0.
  [[nodiscard]] std::vector<Polygon> bases() const;
};

Hulls hulls_of(const RingSector& arc);

}  // namespace hitcheck
