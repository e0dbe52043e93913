#pragma once

#include "load/keys/key.h"
#include "model/skill_class.h"

namespace hitcheck {

KeyType<Delivery> delivery_type();
const ObjectKeys& skill_class_keys();

/// `merged` is the game's `own` entry, if it has one, laid over the preset's. Refuses a key of
/// `own` that the delivery would not read.
SkillClass read_skill_class(const Setting& merged, const std::optional<Setting>& own);

}  // namespace hitcheck
