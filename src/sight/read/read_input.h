#pragma once

#include "core/setting.h"
#include "sight/sim/input.h"

namespace hitcheck::sight {

SightInput read_input(const Loader& loader, const Setting& scenario, std::uint64_t seed);

}  // namespace hitcheck::sight
