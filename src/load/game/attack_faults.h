#pragma once

#include "load/game/rows.h"

namespace hitcheck {

/// What is wrong with one attack's damage: a reversed range, or a class that never deals it.
std::vector<Finding> attack_faults(const Columns& columns, const SkillRow& skill,
                                   std::size_t index);

}  // namespace hitcheck
