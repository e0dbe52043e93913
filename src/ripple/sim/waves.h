// The rings that a shader keeps in a few slots.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "geometry/vector.h"

namespace hitcheck::ripple {

struct Impact {
  double time = 0;
  Vec3 point;              ///< In the surface's own space.
  std::string projectile;  ///< Empty for a listed impact.
};

struct Shader {
  double amplitude = 0;
  double size = 0;
  double speed = 0;
  std::size_t slots = 7;
  double max_progression = 5000;
  Vec3 idle_point{100'000, 100'000, 100'000};

  [[nodiscard]] double lift(double distance, double progression) const;
};

/// What the slots hold at one time.
class Waves {
 public:
  /// `impacts` are in order of time.
  Waves(const Shader& shader, std::span<const Impact> impacts, double time);

  struct Wave {
    Vec3 point;
    double progression = 0;
  };
  [[nodiscard]] std::span<const Wave> running() const { return running_; }

  /// The sum over all slots, the idle ones too.
  [[nodiscard]] double lift_at(Vec3 point) const;

 private:
  const Shader& shader_;
  std::vector<Wave> running_;
};

}  // namespace hitcheck::ripple
