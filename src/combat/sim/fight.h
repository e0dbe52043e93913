// The game loop of one fight, with a fixed or jittered time step.
#pragma once

#include "combat/sim/pose_cache.h"
#include "combat/sim/recording.h"
#include "combat/sim/setup.h"

namespace hitcheck::combat {

/// Plays one fight. Its random numbers depend only on `seed` and `iteration`, which counts from 1.
FightResult play(const FightSetup& setup, std::uint64_t seed, std::size_t iteration,
                 PoseCache& poses, Recording* recording = nullptr);

}  // namespace hitcheck::combat
