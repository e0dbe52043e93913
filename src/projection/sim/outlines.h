// The outline that the game collides, and the one that the player sees.
#pragma once

#include "geometry/convex.h"
#include "geometry/polygon.h"
#include "projection/sim/camera.h"

namespace hitcheck::projection {

/// The union of convex pieces.
struct Outline {
  std::vector<Polygon> pieces;
  std::vector<Rect> piece_bounds;  ///< Only if there are several.
  Rect bounds;

  [[nodiscard]] bool empty() const { return pieces.empty(); }
};

struct Outlines {
  Outline orthographic;
  Outline perspective;  ///< Empty if no part of a clipped body is in view.
  /// The body reaches behind the camera or level with it, so only its part in view is projected.
  bool clipped = false;
};

using View = Outline Outlines::*;

Outlines outlines_of(const Body& body, const Camera& camera, double precision);

bool overlap(const Outline& a, const Outline& b);

/// Between two outlines that are not empty.
struct Gap {
  double size = infinity;  ///< Below 0, the depth of the deepest overlap of two pieces.
  Segment2 link;           ///< If they are apart.
};
Gap gap_between(const Outline& a, const Outline& b);

/// A piece's corners, or 200 points spread over a round one.
std::vector<Vec3> landmarks_of(const Convex& piece);

}  // namespace hitcheck::projection
