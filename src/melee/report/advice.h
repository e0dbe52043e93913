// The result in words, with fixes in the game's own field names.
#pragma once

#include "load/game/profile.h"
#include "melee/sim/result.h"

namespace hitcheck::melee {

inline constexpr Rule tunneling{"melee-tunneling", Severity::warning};

/// `interpolation off`, `4 steps`.
std::string steps_text(int steps);

/// Why no step count is recommended at this frame rate.
std::string why_no_count(const MeleeInput& input, const RateResult& rate);

/// `set Radius to 41 and InterpolationSteps to 6`.
std::string fix_text(const MeleeInput& input, const Fix& fix, const Profile& profile);

/// What to do at this frame rate, as whole sentences.
std::string advice_text(const MeleeInput& input, const RateResult& rate, const Profile& profile);

std::vector<Finding> findings_at(const MeleeInput& input, const MeleeResult& result,
                                 std::size_t rate, const Profile& profile);

/// Those that hold at every frame rate.
std::vector<Finding> general_findings(const MeleeInput& input, const MeleeResult& result);

std::string headline_of(const MeleeInput& input, const MeleeResult& result);

}  // namespace hitcheck::melee
