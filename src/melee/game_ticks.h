// What the game computes: the poses at its ticks, and those that it blends between them.
#pragma once

#include <span>
#include <vector>

#include "melee/probe.h"

namespace hitcheck::melee {

/// The ticks that fall in a window, at one frame rate and phase.
struct Ticks {
  Interval time;  ///< From the first to the last.
  std::vector<Pose> poses;
};

/// The first tick comes `phase` of a frame after the window opens.
Ticks ticks_of(const Swing& swing, Interval window, double fps, double phase);

/// The game's blend from one tick's pose, at time 0, to the next, at time 1.
class Chord final : public Swing {
 public:
  Chord(const Pose& from, const Pose& to)
      : from_(from), to_(to), turn_(short_way(to.rotation - from.rotation)) {}
  [[nodiscard]] Pose at(double time) const override {
    return time >= 1 ? to_ : blend(from_, to_, turn_, time);
  }
  [[nodiscard]] Pace pace_from(double /*time*/) const override {
    return blend_pace(from_, to_, turn_, 1);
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

struct Playback {
  std::vector<bool> hits;   ///< For each step count.
  bool chord_hits = false;  ///< Whether blending continuously between the ticks would hit.
};

Playback play(const Probe& probe, const Ticks& ticks, std::span<const int> step_counts);

}  // namespace hitcheck::melee
