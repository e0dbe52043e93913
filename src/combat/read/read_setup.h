#pragma once

#include "combat/sim/setup.h"
#include "core/setting.h"

namespace hitcheck::combat {

/// `encoding` is the code page of tables that are not Unicode. Throws InputError.
FightSetup read_setup(const Loader& loader, const Setting& scenario, const std::string& encoding);

}  // namespace hitcheck::combat
