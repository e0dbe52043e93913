// Whether the names in a profile's expressions and the data of a scenario meet.
#pragma once

#include "load/game/roster.h"

namespace hitcheck {

/// Call it once all skills are read. Throws InputError for a name that nothing has.
void check_names(const Roster& roster, std::vector<Finding>& findings);

}  // namespace hitcheck
