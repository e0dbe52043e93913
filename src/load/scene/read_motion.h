#pragma once

#include "load/keys/key.h"
#include "model/motion.h"

namespace hitcheck {

inline constexpr Bounds time_bounds{.low = -Motion::longest, .high = Motion::longest};

/// Throws InputError unless the time of a key, written at `where`, is after that of the one before.
void check_key_order(const Setting& where, double time, double earlier);

/// `velocity` and `path`.
const ObjectKeys& motion_keys();

Motion read_motion(const Setting& owner);

}  // namespace hitcheck
