// A fighter's skills, weapons, and how it decides what to cast.
#pragma once

#include "combat/read/ability_book.h"
#include "combat/sim/setup.h"

namespace hitcheck::combat {

const ObjectKeys& tactic_keys();

/// `self` must have its hurtbox.
void read_tactics(const Setting& setting, std::size_t self, const Roster& roster, AbilityBook& book,
                  FightSetup& setup);

}  // namespace hitcheck::combat
