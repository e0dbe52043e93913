// Actors that move and turn.
#pragma once

#include "load/scene/read_actors.h"
#include "model/actor.h"

namespace hitcheck {

inline constexpr Bounds time_bounds{.low = -Motion::longest, .high = Motion::longest};

/// The `time` of a key, which must be later than that of the key before it.
double read_key_time(const Setting& key, double earlier);

/// The owner's optional `velocity` or `path`, and `spin`.
Motion read_motion(const Setting& owner);

std::vector<Actor> read_moving_actors(const Loader& loader, std::span<const Setting> items,
                                      Setting::Keys more_keys = {});

/// What the scenario's `duration` and `fps` give. The duration defaults to `last_key`, and is
/// needed if there is none and something `moves`. `per_frame` counts toward a limit on the work.
std::vector<double> read_frames(const Setting& scenario, double last_key, bool moves,
                                std::size_t per_frame);

}  // namespace hitcheck
