#pragma once

#include "load/scene/read_level.h"
#include "sight/sim/observer.h"

namespace hitcheck::sight {

/// An item with `nodes` gives an observer for each matching node of the level.
std::vector<Observer> read_observers(const Setting& scenario, const Level& level,
                                     double eye_height);

}  // namespace hitcheck::sight
