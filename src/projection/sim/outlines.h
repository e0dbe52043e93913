// The outline that the game collides, and the one that the player sees.
#pragma once

#include <memory>

#include "geometry/outline.h"
#include "projection/sim/camera.h"

namespace hitcheck::projection {

/// The union of convex pieces.
struct Outline {
  std::vector<Polygon> pieces;
  std::vector<Rect> piece_bounds;  ///< Only if there are several.
  Rect bounds;
  std::shared_ptr<const CurvedOutline> curve;  ///< In place of pieces.

  [[nodiscard]] bool empty() const { return pieces.empty() && !curve; }
};

struct Outlines {
  Outline orthographic;
  Outline perspective;  ///< Empty if no part of a clipped body is in view.
  /// The body reaches behind the camera or level with it, so only its part in view is projected.
  bool clipped = false;
};

using View = Outline Outlines::*;

Outlines outlines_of(const Body& body, const Camera& camera, double precision);

/// The same, but a body that is one round piece keeps its true curves, which is also much quicker.
Outlines curved_outlines_of(const Body& body, const Camera& camera, double precision);

using OutlineMaker = decltype(&outlines_of);

bool overlap(const Outline& a, const Outline& b);

/// 0 if they overlap.
double distance(const Outline& a, const Outline& b);

/// Between two outlines that have pieces.
struct Gap {
  double size = infinity;  ///< Below 0, the depth of the deepest overlap of two pieces.
  Segment2 link;           ///< If they are apart.
};
Gap gap_between(const Outline& a, const Outline& b);

/// A piece's corners, or 200 points spread over a round one.
std::vector<Vec3> landmarks_of(const Convex& piece);

}  // namespace hitcheck::projection
