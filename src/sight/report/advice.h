#pragma once

#include "load/scene/read_level.h"
#include "sight/sim/plane/view.h"

namespace hitcheck::sight {

/// A leak smaller than this, a tenth of a square metre, could hide nobody.
inline constexpr double notable_area = 1000;

std::vector<Finding> findings_of(const Level& level, const View& view);

}  // namespace hitcheck::sight
