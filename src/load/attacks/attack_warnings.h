// What was guessed about an attack, and what the game does to it that is not simulated.
#pragma once

#include "load/attacks/find_attacker.h"
#include "load/attacks/hit_rules.h"
#include "load/attacks/hit_test.h"

namespace hitcheck {

/// `rate` is positions on the timeline for each second of the game.
std::vector<Finding> attack_warnings(const Attacker& attacker, const RuledHit& ruled,
                                     const HitTest& test, double rate);

}  // namespace hitcheck
