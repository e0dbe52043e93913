#pragma once

#include "melee/sim/input.h"
#include "skills/profile.h"

namespace hitcheck::melee {

MeleeInput read_input(const Loader& loader, const Setting& scenario, const Profile& profile,
                      std::uint64_t seed);

}  // namespace hitcheck::melee
