// What to change, in the game's own field names: first the count that is worth paying for, then
// what that leaves by cause, then the fixes for that.
#pragma once

#include "load/game/profile.h"
#include "melee/sim/result.h"

namespace hitcheck::melee {

/// Why no step count is recommended at this frame rate.
std::string why_no_count(const MeleeInput& input, const RateResult& rate);

/// `set Radius to 41 and InterpolationSteps to 6`: all that differs from the game's own setup.
std::string change_text(const MeleeInput& input, const Setup& to, const Profile& profile);

/// The same, with a new frame rate too.
std::string fix_text(const MeleeInput& input, const Fix& fix, const Profile& profile);

/// What to do at this frame rate, as whole sentences.
std::string advice_text(const MeleeInput& input, const RateResult& rate, const Profile& profile);
/// Only the change to make first: the steps that are worth paying for, or else the first fix.
std::string first_advice_text(const MeleeInput& input, const RateResult& rate,
                              const Profile& profile);

/// The same for a method that is only compared.
std::string method_advice(const MeleeInput& input, const MethodResult& method);

}  // namespace hitcheck::melee
