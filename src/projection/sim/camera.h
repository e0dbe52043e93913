// A perspective camera over the plane z = 0.
#pragma once

#include <optional>

#include "geometry/transform.h"

namespace hitcheck::projection {

struct Camera {
  Vec3 location;
  Axes axes;        ///< Forward, right and up.
  double fov = 90;  ///< Across the screen's width.
  Vec2 resolution{1920, 1080};
  double near = 10;

  /// Where the line from the camera through a point below it meets the plane.
  [[nodiscard]] Vec2 on_plane(Vec3 point) const {
    return mix(location.xy(), point.xy(), location.z / (location.z - point.z));
  }

  /// Nothing for a point behind the camera.
  [[nodiscard]] std::optional<Vec2> pixel_of(Vec2 on_plane) const;
  [[nodiscard]] bool shows(Vec2 on_plane) const;
  /// Nothing at or above the horizon.
  [[nodiscard]] std::optional<Vec2> point_at(Vec2 pixel) const;
  [[nodiscard]] std::optional<double> pixels_between(Vec2 a, Vec2 b) const;

  /// Pixels for each unit of the tangent of the angle from the axis.
  [[nodiscard]] double focal_length() const;
};

}  // namespace hitcheck::projection
