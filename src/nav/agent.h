// Whoever walks a floor: an upright cylinder.
#pragma once

#include "geometry/trig.h"

namespace hitcheck {

/// Centimetres. Unreal's characters walk over anything lower.
inline constexpr double default_step_height = 45;
/// That of an Unreal character's capsule.
inline constexpr double default_agent_radius = 34;

struct AgentSettings {
  double max_slope = 45;  ///< Degrees.
  double headroom = 180;
  double max_step = default_step_height;
  double radius = 0;

  /// The most that the floor may rise or fall over a level distance.
  [[nodiscard]] double rise_over(double distance) const {
    const Vec2 slope = sincos_degrees(std::min(max_slope, 80.0));
    return std::max(max_step, distance * slope.y / slope.x) + 1e-3;
  }
  /// A crack in the floor that is no wider than this is walked over.
  [[nodiscard]] double widest_crack() const { return 1.5 * radius; }
};

}  // namespace hitcheck
