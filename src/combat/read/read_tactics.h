// A fighter's skills, weapons, and how it decides what to cast.
#pragma once

#include "combat/read/ability_book.h"
#include "combat/sim/setup.h"

namespace hitcheck::combat {

const ObjectKeys& tactic_keys();

/// The names that its conditions read must be known before any table is matched with them.
void add_condition_names(const Setting& fighter, Vocabulary& names);

/// `self` must have its hurtbox.
void read_tactics(const Setting& setting, std::size_t self, Roster& roster, AbilityBook& book,
                  FightSetup& setup);

}  // namespace hitcheck::combat
