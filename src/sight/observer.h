#pragma once

#include <optional>
#include <string>

#include "core/findings.h"
#include "geometry/vector.h"

namespace hitcheck::sight {

struct FanSettings {
  int far_casts = 2;
  int near_casts = 2;
  double edge_threshold = 0.01;
};

struct Observer {
  std::string name;
  Place place;
  Vec3 eye;
  double yaw = 0;
  double far_angle = 360;
  double far_distance = 0;
  double near_distance = 0;
  std::optional<FanSettings> fan;

  [[nodiscard]] bool has_near_sector() const { return far_angle < 360 && near_distance > 0; }
  [[nodiscard]] double range() const {
    return std::max(far_distance, has_near_sector() ? near_distance : 0);
  }

  /// Sight runs just below the eye, so that a face at exactly eye height is never edge on. The gap
  /// also covers the rounding of a level stored as 32-bit floats.
  [[nodiscard]] double plane() const { return eye.z - 1e-3; }
};

}  // namespace hitcheck::sight
