// The guards that a map places become observers, who walk their patrols round the walls.
#pragma once

#include "load/keys/takes.h"
#include "sight/read/wayfinder.h"
#include "sight/sim/input.h"

namespace hitcheck::sight {

const ObjectKeys& guard_keys();

/// Under a pattern of labels. With no setting, those guards are left out.
using GuardChange = Located<std::optional<Setting>>;

/// Adds them to the input's observers, and what was assumed of them to its findings.
void add_map_guards(std::span<const GuardChange> changes, Cone cone, bool paths, Wayfinder& ways,
                    SightInput& input);

}  // namespace hitcheck::sight
