#pragma once

#include "core/setting.h"
#include "model/rules.h"

namespace hitcheck {

FightRules read_fight_rules(const Setting& setting);

/// An object of switches, or one switch for them all.
Accidents read_accidents(const Setting& setting);

}  // namespace hitcheck
