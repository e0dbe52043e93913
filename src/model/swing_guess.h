// First guesses from an animation alone: which bone holds the weapon, and when it strikes.
#pragma once

#include "model/clip_swing.h"

namespace hitcheck {

/// By its name: a weapon's bone before a hand, and right before left.
std::optional<std::size_t> weapon_node(const Skeleton& skeleton);

/// A metre along the bone, which is its Z in engine space.
inline constexpr Vec3 guessed_tip{0, 0, 100};

struct Burst {
  Interval window;
  double peak_speed = 0;  ///< Centimetres per second.
};

/// Up to `count` times at which the swing's end moves at over a third of a peak in its speed, in
/// order and to the hundredth of a second. None if it does not move.
std::vector<Burst> fastest_bursts(const Swing& swing, std::size_t count, Interval during);
inline std::vector<Burst> fastest_bursts(const Swing& swing, std::size_t count) {
  return fastest_bursts(swing, count, swing.own_time());
}

}  // namespace hitcheck
