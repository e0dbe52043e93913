#pragma once

#include "core/json.h"
#include "load/scene/read_level.h"
#include "sight/sim/plane/view.h"

namespace hitcheck::sight {

Json results_of(const Level& level, std::span<const View> views);
std::string headline_of(std::span<const View> views);

}  // namespace hitcheck::sight
