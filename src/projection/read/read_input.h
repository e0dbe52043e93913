#pragma once

#include "load/keys/key.h"
#include "projection/sim/input.h"

namespace hitcheck::projection {

const ObjectKeys& scenario_keys();

ProjectionInput read_input(const Loader& loader, const Setting& scenario);

}  // namespace hitcheck::projection
