// The four ways in which the effect fails, and the least settings that work.
#pragma once

#include "ripple/sim/glow.h"

namespace hitcheck::ripple {

struct WaveLife {
  Impact impact;
  double farthest = 0;  ///< From its point to the surface.
  double end = 0;       ///< When it has left the surface, or reached max_progression.
  std::optional<double> overwritten_at;
};

struct RippleResult {
  std::vector<Impact> impacts;
  std::vector<WaveLife> waves;
  std::size_t overwritten = 0;
  std::size_t slots_needed = 1;
  double progression_needed = 0;
  double unreached = 0;  ///< By the wave that reaches least.
  double idle_distance = 0;
  double idle_bump_per_slot = 0;
  double coarse = 0;
  double size_needed = 0;
  std::optional<GlowBand> glow;
};

RippleResult simulate(const RippleInput& input, int jobs);

}  // namespace hitcheck::ripple
