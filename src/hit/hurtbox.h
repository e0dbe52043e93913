// A body that can be hit, with its weak points. Each query takes the body's place in the world.
#pragma once

#include <vector>

#include "hit/hit_volume.h"
#include "hit/trace.h"

namespace hitcheck {

struct Hurtbox {
  Hurtbox() = default;
  /// Its shape, then its weak points, in its own space.
  explicit Hurtbox(std::vector<Body> parts);

  /// From the volume to the nearest piece; 0 or less if they touch.
  [[nodiscard]] double gap(const Transform& place, const HitVolume& volume) const;
  [[nodiscard]] bool touches(const Transform& place, const HitVolume& volume) const;
  [[nodiscard]] bool touches_weak_point(const Transform& place, const HitVolume& volume) const;
  /// The fraction at which a trace that touches the body first meets it, by bisection.
  [[nodiscard]] double entry_of(const Transform& place, const Trace& trace) const;
  /// Whether the trace meets a weak point as it enters the body, at `entry`.
  [[nodiscard]] bool enters_weak_point(const Transform& place, const Trace& trace,
                                       double entry) const;

  std::vector<Body> bodies;
  std::vector<Convex> pieces;  ///< Of them all; those of the weak points come last.
  std::size_t weak_from = 0;
  Aabb bounds;        ///< Of the shape.
  double radius = 0;  ///< Of the upright cylinder that walls and other fighters stop.
  double extent = 0;  ///< No piece reaches further from its axis.
};

}  // namespace hitcheck
