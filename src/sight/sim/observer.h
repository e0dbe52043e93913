#pragma once

#include <optional>
#include <string>

#include "core/findings.h"
#include "geometry/trig.h"
#include "model/motion.h"

namespace hitcheck::sight {

enum class Cone {
  round,    ///< The angle is measured from the gaze, and the range is a distance in space.
  upright,  ///< Both are measured as seen from above.
};

/// An eye at one moment.
struct Viewpoint {
  Vec3 eye;
  double yaw = 0;
  double far_angle = 360;
  double far_distance = 0;
  double near_distance = 0;
  Cone cone = Cone::upright;
  double pitch = 0;
  std::optional<double> vertical_angle;

  [[nodiscard]] bool has_near_sector() const { return far_angle < 360 && near_distance > 0; }
  [[nodiscard]] double range() const {
    return std::max(far_distance, far_angle < 360 || vertical_angle ? near_distance : 0);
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

/// An about-turn may go either way round, and an observer that is not told which takes both.
enum class Way { first, other };

/// Its own viewpoint is that at time 0.
struct Observer : Viewpoint {
  std::string name;
  Place place;
  std::optional<FanSettings> fan;
  Motion route;              ///< Of the eye.
  Motion other_way;          ///< The same with each about-turn reversed, if both count.
  bool is_from_map = false;  ///< Its route is then a path that was found, and needs no check.
  Motion sweep;              ///< Its yaw is added.

  [[nodiscard]] bool moves() const { return route.moves() || sweep.moves(); }

  /// Those in which it looks in different directions at this time.
  [[nodiscard]] std::span<const Way> ways_at(double time) const {
    static constexpr std::array both{Way::first, Way::other};
    const bool turning =
        other_way.moves() &&
        std::abs(normalize_axis(other_way.at(time).yaw - route.at(time).yaw)) > 1e-6;
    return std::span(both).first(turning ? 2 : 1);
  }

  [[nodiscard]] Viewpoint at(double time, Way way = Way::first) const {
    Viewpoint now = *this;
    if (route.moves()) {
      const Travel travel = (way == Way::first ? route : other_way).at(time);
      now.eye = travel.offset;
      now.yaw = travel.yaw;
    }
    if (sweep.moves()) now.yaw += sweep.at(time).yaw;
    return now;
  }
};

}  // namespace hitcheck::sight
