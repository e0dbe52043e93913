#pragma once

#include "damage/sim/input.h"
#include "load/game/profile.h"
#include "load/keys/key.h"

namespace hitcheck::damage {

const ObjectKeys& scenario_keys();

DamageInput read_input(const Loader& loader, const Setting& scenario, const Profile& profile);

}  // namespace hitcheck::damage
