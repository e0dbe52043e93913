// When the game's ticks fall in a window, and the pose that each sees.
#pragma once

#include "hit/tick.h"
#include "melee/sim/input.h"

namespace hitcheck::melee {

/// In phase k of n, the first tick comes (k + 0.5) / n of a frame after the window opens. A window
/// of no length is one test, on that tick.
Ticks ticks_of(const MeleeInput& input, const Setup& setup, int phase);
std::vector<Ticks> every_phase(const MeleeInput& input, const Setup& setup);

/// The mean number of collision checks in a window.
double checks_per_swing(std::span<const Ticks> phases, int steps);

}  // namespace hitcheck::melee
