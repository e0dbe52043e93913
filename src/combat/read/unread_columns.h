// The columns of flat skills that a fight leaves out.
#pragma once

#include "load/game/roster.h"

namespace hitcheck::combat {

/// For the skills with these IDs. It is a warning if a name speaks of time or cost.
std::optional<Finding> unread_columns(const Roster& roster, const std::set<int>& skills);

}  // namespace hitcheck::combat
