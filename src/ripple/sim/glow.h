// The band in which the surface lights up, where level geometry lies just behind it.
#pragma once

#include "ripple/sim/input.h"

namespace hitcheck::ripple {

/// For a point in the surface's own space. 0 without a level, and inside one of its solids.
double glow_at(const RippleInput& input, Vec3 point, double time);

struct GlowBand {
  double share = 0;  ///< Of the surface.
  double peak = 0;
};

/// At time 0, from about 100,000 points spread evenly over the surface.
GlowBand glow_band(const RippleInput& input, int jobs);

}  // namespace hitcheck::ripple
