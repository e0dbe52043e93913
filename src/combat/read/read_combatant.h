// A fighter's body and belongings.
#pragma once

#include "combat/sim/setup.h"
#include "load/keys/key.h"

namespace hitcheck::combat {

const ObjectKeys& combatant_keys();

/// Without its team's index, its walls and its tactics.
Combatant read_combatant(const Loader& loader, const Setting& setting, const Fighter& fighter,
                         const FightRules& rules);

}  // namespace hitcheck::combat
