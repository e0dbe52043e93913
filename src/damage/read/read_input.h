#pragma once

#include "damage/sim/input.h"
#include "load/game/profile.h"

namespace hitcheck::damage {

DamageInput read_input(const Loader& loader, const Setting& scenario, const Profile& profile);

}  // namespace hitcheck::damage
