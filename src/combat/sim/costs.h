// What a cast costs: stamina, items and resources.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// The largest OnActivate stamina cost. The game compares each entry alone, not their sum.
double stamina_needed(const Fight& fight, const FighterState& self, Slot slot);

/// Whether it has the HP and the resources that the profile asks for the skill.
bool has_resources(const Fight& fight, const FighterState& self, Slot slot);
/// Pays the profile's costs, which must be there.
void pay_resources(const Fight& fight, FighterState& self, Slot slot);

/// Whether each item cost of the phase could be paid, if it were the only one.
bool has_items(const Fight& fight, const FighterState& self, const Skill& skill, CostPhase phase);

/// Pays stamina, then items, each in order. After a failure the items are back; stamina is not.
std::optional<Refusal> pay(const Fight& fight, FighterState& self, const Skill& skill,
                           CostPhase phase);

}  // namespace hitcheck::combat
