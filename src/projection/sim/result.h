#pragma once

#include "projection/sim/comparison.h"
#include "projection/sim/error.h"

namespace hitcheck::projection {

/// A body's collider, and the one that matches what is seen.
struct Correction {
  double orthographic_area = 0;
  std::optional<double> perspective_area;
  Vec2 shift;  ///< From the middle of the one to the middle of the other.
  std::vector<Polygon> rims;

  [[nodiscard]] std::optional<double> scale() const {
    if (!perspective_area || orthographic_area <= 0) return std::nullopt;
    return std::sqrt(*perspective_area / orthographic_area);
  }
};

Correction correction_of(const ProjectionInput& input, std::size_t body, double time,
                         double precision);

struct ProjectionResult {
  Comparison comparison;
  ProjectionErrors errors;
};

}  // namespace hitcheck::projection
