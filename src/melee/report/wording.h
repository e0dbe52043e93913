// The parts of a melee scenario in words.
#pragma once

#include "melee/sim/result.h"

namespace hitcheck::melee {

/// `interpolation off`, `4 steps`.
std::string steps_text(int steps);
/// `7 points of radius 10`, `a pose every 10 cm`.
std::string method_text(const TraceMethod& method);
/// `a sphere of radius 10`.
std::string hit_box_text(const HitBox& hit_box);
/// `0.2 to 0.45 s`, in the swing's own time.
std::string window_text(const MeleeInput& input, Interval window);
/// `29 traces a swing`.
std::string cost_text(const MeleeInput& input, double checks);
/// `12% of swings`, and for a listed target which one.
std::string missed_text(const MeleeInput& input, const Summary& summary);

}  // namespace hitcheck::melee
