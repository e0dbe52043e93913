#pragma once

#include "load/keys/key.h"
#include "model/level.h"
#include "sight/sim/observer.h"

namespace hitcheck::sight {

const ObjectKeys& observer_keys();

/// An item with `nodes` gives an observer for each matching node of the level.
std::vector<Observer> read_observers(std::span<const Setting> items, const Level& level,
                                     double eye_height);

}  // namespace hitcheck::sight
