#pragma once

#include <optional>
#include <string>

#include "core/findings.h"
#include "model/motion.h"

namespace hitcheck::sight {

/// An eye at one moment.
struct Viewpoint {
  Vec3 eye;
  double yaw = 0;
  double far_angle = 360;
  double far_distance = 0;
  double near_distance = 0;

  [[nodiscard]] bool has_near_sector() const { return far_angle < 360 && near_distance > 0; }
  [[nodiscard]] double range() const {
    return std::max(far_distance, has_near_sector() ? near_distance : 0);
  }

  /// Sight runs just below the eye, so that a face at exactly eye height is never edge on. The gap
  /// also covers the rounding of a level stored as 32-bit floats.
  [[nodiscard]] double plane() const { return eye.z - 1e-3; }
};

/// The height is rounded, so that eyes over one floor share one plane.
inline Vec3 eye_over(Vec3 feet, double height) {
  return at_height(feet.xy(), std::round((feet.z + height) * 1e4) / 1e4);
}

struct FanSettings {
  int far_casts = 2;
  int near_casts = 2;
  double edge_threshold = 0.01;
};

/// Its own viewpoint is that at time 0.
struct Observer : Viewpoint {
  std::string name;
  Place place;
  std::optional<FanSettings> fan;
  Motion route;  ///< Of the eye.
  Motion sweep;  ///< Its yaw is added.

  [[nodiscard]] bool moves() const { return route.moves() || sweep.moves(); }

  [[nodiscard]] Viewpoint at(double time) const {
    Viewpoint now = *this;
    if (route.moves()) {
      const Travel travel = route.at(time);
      now.eye = travel.offset;
      now.yaw = travel.yaw;
    }
    if (sweep.moves()) now.yaw += sweep.at(time).yaw;
    return now;
  }
};

}  // namespace hitcheck::sight
