// The server's phase machine: Ready, Casting, PostCasting and CoolTime.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// The first test that fails. Nothing is spent.
std::optional<Refusal> test_request(const Fight& fight, const FighterState& self,
                                    const Request& request);

/// Whether the cast started.
bool request_cast(Fight& fight, FighterState& self, const Request& request);

// Each of these does nothing unless a cast is in the right phase.
void fire(Fight& fight, FighterState& self);
/// `due` is the exact time of the end, which lies within the last tick.
void complete(Fight& fight, FighterState& self, double due);
void cancel(Fight& fight, FighterState& self, std::string_view cause, double due);

/// Stops the cast and its montage from outside. A swing that this cuts short is not lost.
void interrupt(Fight& fight, FighterState& self, std::string_view cause);

/// Takes back the skills of this grant and gives these in their place.
void replace_grant(const Fight& fight, FighterState& self, std::size_t grant,
                   std::span<const Slot> skills);
void select_weapon(const Fight& fight, FighterState& self, const Weapon& weapon);

}  // namespace hitcheck::combat
