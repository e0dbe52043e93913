#pragma once

#include "load/keys/key.h"
#include "ripple/sim/input.h"

namespace hitcheck::ripple {

const ObjectKeys& scenario_keys();

RippleInput read_input(const Loader& loader, const Setting& scenario);

}  // namespace hitcheck::ripple
