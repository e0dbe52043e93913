#pragma once

#include "core/setting.h"
#include "ripple/sim/input.h"

namespace hitcheck::ripple {

RippleInput read_input(const Loader& loader, const Setting& scenario);

}  // namespace hitcheck::ripple
