// Melee windows: the game's test on each tick, and what the true swing would have hit.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// `window` is an index into the windows of the ability that is being cast.
void open_window(const Fight& fight, FighterState& self, std::size_t window);
void close_window(const Fight& fight, FighterState& self, std::size_t window);
void close_windows(const Fight& fight, FighterState& self);

void test_windows(Fight& fight, FighterState& self);

}  // namespace hitcheck::combat
