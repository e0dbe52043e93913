#pragma once

#include "combat/sim/trials.h"
#include "load/keys/key.h"

namespace hitcheck::combat {

const ObjectKeys& scenario_keys();

/// `encoding` is the code page of tables that are not Unicode. Throws InputError.
CombatInput read_input(const Loader& loader, const Setting& scenario, const std::string& encoding,
                       std::uint64_t seed);

}  // namespace hitcheck::combat
