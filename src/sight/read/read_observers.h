#pragma once

#include "load/keys/key.h"
#include "model/level.h"
#include "sight/read/wayfinder.h"
#include "sight/sim/input.h"
#include "sight/sim/observer.h"

namespace hitcheck::sight {

const ObjectKeys& observer_keys();

KeyType<Cone> cone_type();

/// An item with `nodes` gives an observer for each matching node of the level. `input` has the
/// level and the defaults.
std::vector<Observer> read_observers(std::span<const Setting> items, const SightInput& input,
                                     Cone cone, Wayfinder* ways);

}  // namespace hitcheck::sight
