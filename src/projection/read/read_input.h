#pragma once

#include "core/setting.h"
#include "projection/sim/input.h"

namespace hitcheck::projection {

ProjectionInput read_input(const Loader& loader, const Setting& scenario);

}  // namespace hitcheck::projection
