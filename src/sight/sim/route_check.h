// Whether the routes of observers and players can be walked as they are written.
#pragma once

#include "sight/sim/input.h"

namespace hitcheck::sight {

std::vector<Finding> check_routes(const SightInput& input, int jobs);

}  // namespace hitcheck::sight
