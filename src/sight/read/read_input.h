#pragma once

#include "load/keys/key.h"
#include "sight/sim/input.h"

namespace hitcheck::sight {

const ObjectKeys& scenario_keys();

SightInput read_input(const Loader& loader, const Setting& scenario, std::uint64_t seed);

}  // namespace hitcheck::sight
