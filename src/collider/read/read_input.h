#pragma once

#include "collider/sim/input.h"
#include "core/setting.h"

namespace hitcheck::collider {

ColliderInput read_input(const Loader& loader, const Setting& scenario, const std::string& name);

}  // namespace hitcheck::collider
