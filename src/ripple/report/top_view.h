// The surface as seen from overhead, or from the side if it stands upright.
#pragma once

#include "geometry/grid.h"
#include "geometry/shape.h"

namespace hitcheck::ripple {

struct TopView {
  explicit TopView(const Mesh& mesh);

  /// The nearest point of the surface in a cell, as a blend of three vertices.
  struct Sample {
    Mesh::Face face{};
    Vec3 weights;
    double height = -infinity;
  };

  [[nodiscard]] Vec2 flat(Vec3 point) const { return (axes.transposed() * point).xy(); }

  Axes axes;  ///< Right, down and toward the viewer.
  Grid grid;
  std::vector<Sample> samples;
};

}  // namespace hitcheck::ripple
