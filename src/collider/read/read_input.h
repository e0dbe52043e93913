#pragma once

#include "collider/sim/input.h"
#include "load/keys/key.h"

namespace hitcheck::collider {

const ObjectKeys& scenario_keys();

ColliderInput read_input(const Loader& loader, const Setting& scenario, const std::string& name);

}  // namespace hitcheck::collider
