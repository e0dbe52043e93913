#pragma once

#include "load/game/profile.h"
#include "melee/sim/result.h"

namespace hitcheck::melee {

inline constexpr Rule tunneling{"melee-tunneling", Severity::warning};

std::vector<Finding> findings_at(const MeleeInput& input, const MeleeResult& result,
                                 std::size_t rate, const Profile& profile);

/// Those that hold at every frame rate.
std::vector<Finding> general_findings(const MeleeInput& input, const MeleeResult& result);

std::string headline_of(const MeleeInput& input, const MeleeResult& result);

}  // namespace hitcheck::melee
