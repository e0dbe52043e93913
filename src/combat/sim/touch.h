// Volumes against fighters' bodies.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// The gap from the volume to the nearest of these pieces, when they stand at `place`.
double gap_to(std::span<const Convex> pieces, const Transform& place, const Convex& volume);

bool touches(const Convex& volume, const FighterState& body);
bool touches_weak_point(const Convex& volume, const FighterState& body);

/// A sphere that moves along a line; a ray if it has no radius.
struct Trace {
  Vec3 from;
  Vec3 to;
  double radius = 0;

  [[nodiscard]] Convex volume(double fraction = 1) const {
    return Convex::swept_sphere(from, mix(from, to, fraction), radius);
  }
};

/// The fraction of the trace at which it meets a body that it touches.
double entry_into(const Trace& trace, const FighterState& body);

/// Whether the trace meets a weak point as it enters the body, at `entry`.
bool enters_weak_point(const Trace& trace, double entry, const FighterState& body);

}  // namespace hitcheck::combat
