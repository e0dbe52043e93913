// The part of space that an eye attends to, whatever stands in the way.
#pragma once

#include "geometry/trig.h"
#include "sight/sim/observer.h"

namespace hitcheck::sight {

class FieldOfView {
 public:
  explicit FieldOfView(const Viewpoint& viewpoint)
      : view_(viewpoint),
        half_angle_(sincos_degrees(viewpoint.far_angle / 2)),
        half_height_(sincos_degrees(viewpoint.vertical_angle.value_or(180) / 2)),
        pitch_(sincos_degrees(viewpoint.pitch)),
        heading_(sincos_degrees(viewpoint.yaw)) {}

  [[nodiscard]] Vec3 eye() const { return view_.eye; }

  void move(Vec3 eye, double yaw) {
    if (yaw != view_.yaw) heading_ = sincos_degrees(yaw);
    view_.eye = eye;
    view_.yaw = yaw;
  }

  /// At most 0 for a point inside. It changes by no more than the point moves, so it bounds the
  /// distance to the field's surface from either side.
  [[nodiscard]] double margin(Vec3 point) const {
    const Vec3 offset = point - view_.eye;
    const bool round = view_.cone == Cone::round;
    const double distance = round ? length(offset) : length(offset.xy());
    const Vec2 level{dot(heading_, offset.xy()), cross(heading_, offset.xy())};
    const double ahead = level.x * pitch_.x + offset.z * pitch_.y;
    const double above = offset.z * pitch_.x - level.x * pitch_.y;
    const auto beyond = [](Vec2 half, double along, double across) {
      return across * half.x - along * half.y;
    };
    double outside = distance - view_.far_distance;
    if (view_.far_angle < 360) {
      const double across =
          round && !view_.vertical_angle ? length(Vec2{level.y, above}) : std::abs(level.y);
      outside = std::max(outside, beyond(half_angle_, ahead, across));
    }
    if (view_.vertical_angle)
      outside =
          std::max(outside, beyond(half_height_, length(Vec2{ahead, level.y}), std::abs(above)));
    if (view_.near_distance > 0 && (view_.far_angle < 360 || view_.vertical_angle))
      outside = std::min(outside, distance - view_.near_distance);
    return outside - 1e-9;
  }

 private:
  Viewpoint view_;
  Vec2 half_angle_;
  Vec2 half_height_;
  Vec2 pitch_;
  Vec2 heading_;
};

}  // namespace hitcheck::sight
