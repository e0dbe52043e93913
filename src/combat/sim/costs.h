// Stamina and items.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// Any real decrease pauses regeneration.
void change_stamina(const Fight& fight, FighterState& self, double change);

/// The largest OnActivate stamina cost. The game compares each entry alone, not their sum.
double stamina_needed(const Skill& skill);

/// Whether each item cost of the phase could be paid, if it were the only one.
bool has_items(const Fight& fight, const FighterState& self, const Skill& skill, CostPhase phase);

/// Pays stamina, then items, each in order. After a failure the items are back; stamina is not.
std::optional<Refusal> pay(const Fight& fight, FighterState& self, const Skill& skill,
                           CostPhase phase);

}  // namespace hitcheck::combat
