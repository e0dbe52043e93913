// The outlines that the game collides, against those that the player sees.
#pragma once

#include "geometry/polygon.h"
#include "scene/actor.h"

namespace hitcheck::projection {

struct Stage {
  Vec3 camera;
  double plane_z = 0;
  std::vector<Actor> bodies;  ///< Each convex.
};

struct Outlines {
  Polygon orthographic;
  Polygon perspective;  ///< Empty if the body reaches up to the camera's height.
};

enum class Verdict { looks_hit_but_misses, hits_but_looks_clear, both };

/// Two bodies that overlap in at least one view. A gap below 0 is the depth of an overlap.
struct Pair {
  std::size_t first = 0;
  std::size_t second = 0;
  Verdict verdict = Verdict::both;
  double orthographic_gap = 0;
  double perspective_gap = 0;

  [[nodiscard]] double error() const { return std::abs(orthographic_gap - perspective_gap); }
};

struct Comparison {
  std::vector<Outlines> outlines;  ///< By body.
  std::vector<Pair> mismatches;    ///< The largest error first.
  std::size_t both = 0;

  [[nodiscard]] std::size_t count(Verdict verdict) const;
};

Comparison compare_views(const Stage& stage, int jobs);

}  // namespace hitcheck::projection
