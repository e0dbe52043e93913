// From a contact to its damage, hit stop, knockback, death, stamina and effects, in the game's
// order.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

struct DamageEvent {
  Cast cast;
  std::size_t attack = 0;
  bool weak_point = false;
  double falloff = 1;
  std::size_t window = 0;  ///< Its serial, for a melee hit.
};

void apply_damage(Fight& fight, FighterState& attacker, FighterState& victim,
                  const DamageEvent& event);

/// Records it if the cast reaches an enemy through scenery. As in `melee`, the line is
/// level, at the height of the victim's centre.
void note_wall(const Fight& fight, FighterState& attacker, const FighterState& victim, Slot slot);

}  // namespace hitcheck::combat
