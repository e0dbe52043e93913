#pragma once

#include "collider/sim/input.h"

namespace hitcheck::collider {

/// A stretch of time in which only one of the pieces and the true arc touches a probe.
struct Disagreement {
  bool phantom = false;  ///< The pieces do.
  Interval spell;
  double time = 0;  ///< When the gap to the other is widest.
  double gap = 0;
};

struct ProbeOutcome {
  std::vector<Interval> touches_pieces;
  std::vector<Interval> touches_arc;
  std::vector<Disagreement> disagreements;  ///< In order of time.
};

struct Outcome {
  double worst_time = 0;                   ///< When the outer gap is widest.
  std::optional<int> segments_needed = 1;  ///< At every time.
  std::size_t builds = 0;
  std::vector<ProbeOutcome> probes;
};

Outcome run_study(const Study& study, int jobs);

}  // namespace hitcheck::collider
