// The pieces against the true arc on each frame, with each change of contact timed by bisection.
#pragma once

#include "collider/sim/input.h"

namespace hitcheck::collider {

/// A stretch of time in which only one of the pieces and the true arc touches a probe.
struct Disagreement {
  bool phantom = false;  ///< The pieces do.
  Interval interval;
  double time = 0;  ///< When the gap to the other is widest.
  double gap = 0;
};

struct ProbeResult {
  std::vector<Interval> touches_pieces;
  std::vector<Interval> touches_arc;
  std::vector<Disagreement> disagreements;  ///< In order of time.
};

struct ColliderResult {
  double worst_time = 0;                   ///< When the outer gap is widest.
  std::optional<int> segments_needed = 1;  ///< At every time.
  std::size_t builds = 0;
  std::vector<ProbeResult> probes;
};

ColliderResult simulate(const ColliderInput& input, int jobs);

}  // namespace hitcheck::collider
