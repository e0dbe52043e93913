// What a game sees of a swing: the poses at its ticks, and the straight blends between them.
#pragma once

#include <algorithm>
#include <vector>

#include "model/swing.h"

namespace hitcheck {

struct Tick {
  double time = 0;
  Pose pose;
};

/// The ticks of one window.
using Ticks = std::vector<Tick>;

/// The game's blend from one tick's pose, at time 0, to the next, at time 1.
class Chord final : public Swing {
 public:
  Chord(const Pose& from, const Pose& to)
      : from_(from), to_(to), turn_(normalize_axis(to.rotation - from.rotation)) {}
  [[nodiscard]] Pose at(double time) const override {
    return time >= 1 ? to_ : blend(from_, to_, turn_, time);
  }
  [[nodiscard]] VelocityBound velocity_bound(double /*time*/) const override {
    return blend_bound(from_, to_, turn_, 1);
  }
  [[nodiscard]] Interval own_time() const override { return {0, 1}; }

 private:
  Pose from_;
  Pose to_;
  Rotator turn_;
};

/// How many poses each tick after the first tests. A step count of 0 is interpolation off.
constexpr int poses_per_tick(int steps) {
  return steps == 0 ? 1 : std::max(steps, 2);
}

}  // namespace hitcheck
