#pragma once

#include <optional>
#include <vector>

#include "core/setting.h"
#include "model/skill_class.h"

namespace hitcheck {

SkillClass read_skill_class(const Setting& setting);

/// Refuses a key of `setting` that this delivery would not read.
void check_class_keys(const Setting& setting, Delivery delivery);

}  // namespace hitcheck
