#pragma once

#include "load/game/profile.h"
#include "load/keys/key.h"
#include "melee/sim/input.h"

namespace hitcheck::melee {

const ObjectKeys& scenario_keys();

MeleeInput read_input(const Loader& loader, const Setting& scenario, const Profile& profile,
                      std::uint64_t seed);

}  // namespace hitcheck::melee
