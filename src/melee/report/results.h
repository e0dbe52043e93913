#pragma once

#include "core/json.h"
#include "load/game/profile.h"
#include "melee/sim/result.h"

namespace hitcheck::melee {

Json results_of(const MeleeInput& input, const MeleeResult& result, const Profile& profile);

/// Frame rate against step count and method, then the advice.
std::string details_of(const MeleeInput& input, const MeleeResult& result, const Profile& profile);

}  // namespace hitcheck::melee
