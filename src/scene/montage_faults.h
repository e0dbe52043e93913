#pragma once

#include "scene/montages.h"
#include "skills/rows.h"

namespace hitcheck {

/// Where a skill's row and its montage do not fit together.
std::vector<Finding> montage_faults(const Montage& montage, const Skill& skill);

}  // namespace hitcheck
