// Weighted random selection from a skill bag. A monster waits, draws a skill, waits again, closes
// in and casts.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

struct Situation {
  std::optional<BagType> previous;
  double distance = 0;
  Vec2 bearing;  ///< The unit direction to the target: forward, then right.
};

/// An entry's weight under the first rule that fits the situation.
double weight_in(const Situation& situation, const BagEntry& entry);

void play_from_bag(Fight& fight, FighterState& self, const FighterState& enemy);

}  // namespace hitcheck::combat
