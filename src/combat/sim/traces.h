// Where a shot goes, and what it meets on the way.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

struct Aiming {
  Vec3 direction;
  double distance = 0;
};

Aiming aim_of(const Fight& fight, const FighterState& self, const Cast& cast);

struct HitResult {
  std::size_t body = 0;
  double fraction = 0;
  bool weak_point = false;
};

struct TraceHits {
  std::vector<HitResult> bodies;  ///< The living, friend or foe, short of any wall; nearest first.
  bool wall = false;
};

/// The level stops the trace one radius before its centre would reach a surface.
TraceHits trace_multi(const Fight& fight, const FighterState& shooter, const Trace& trace);

}  // namespace hitcheck::combat
