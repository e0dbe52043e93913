#pragma once

#include "combat/sim/setup.h"

namespace hitcheck::combat {

/// `encoding` is the code page of tables that are not Unicode. Throws InputError.
Battle read_battle(const Loader& loader, const Setting& scenario, const std::string& encoding);

}  // namespace hitcheck::combat
