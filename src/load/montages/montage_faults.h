#pragma once

#include "load/game/rows.h"
#include "model/montage.h"

namespace hitcheck {

/// Where a skill's row and its montage do not fit together.
std::vector<Finding> montage_faults(const Montage& montage, const SkillRow& skill);

}  // namespace hitcheck
