// Straight walks and shortest ways over a floor, for the agent that it was built for.
#pragma once

#include "nav/floor.h"

namespace hitcheck {

/// The span that the agent fits on and that is nearest to `feet`, within `reach` of it across and
/// `rise` of it in height.
SpanId span_near(const Floor& floor, Vec3 feet, double reach, double rise);

struct Walk {
  SpanId span = no_span;  ///< Where it ends.
  double share = 1;       ///< Of the way that it has gone.
};

/// From `start`, which lies in the cell of `from`, straight toward `end` for as far as it fits.
Walk walk_straight(const Floor& floor, SpanId from, Vec2 start, Vec2 end);

/// The corners of a short way, with `to` as the last. Empty if there is none.
std::vector<SpanId> find_path(const Floor& floor, SpanId from, SpanId to);

}  // namespace hitcheck
