// One of a scenario's `fighters`, as both `damage` and `combat` know it.
#pragma once

#include "load/game/roster.h"

namespace hitcheck {

const ObjectKeys& fighter_keys();

void add_fighter(const Setting& setting, Roster& roster, UniqueNames& names);

/// The keys of its `attributes`, with `attack` and `defence` where it gives them.
std::vector<Setting> given_attributes(const Setting& fighter);

}  // namespace hitcheck
