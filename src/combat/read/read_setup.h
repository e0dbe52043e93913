#pragma once

#include "combat/sim/setup.h"
#include "load/keys/key.h"

namespace hitcheck::combat {

/// All that a variant may change, but for the profile.
const ObjectKeys& fight_keys();

/// `encoding` is the code page of tables that are not Unicode. Throws InputError.
FightSetup read_setup(const Loader& loader, const Setting& scenario, const std::string& encoding);

}  // namespace hitcheck::combat
