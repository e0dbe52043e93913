// The moments at which moving things are sampled.
#pragma once

#include <vector>

#include "load/keys/key.h"

namespace hitcheck {

const ObjectKeys& frame_keys();

/// What the scenario's `duration` and `fps` give. The duration defaults to `last_key`, and is
/// needed if there is none and something `moves`. `per_frame` counts toward a limit on the work.
std::vector<double> read_frames(const Setting& scenario, double last_key, bool moves,
                                std::size_t per_frame);

}  // namespace hitcheck
