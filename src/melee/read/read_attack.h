// A scenario's `attack`: one hit of an Unreal montage or sequence.
#pragma once

#include "load/keys/key.h"
#include "melee/read/blow.h"

namespace hitcheck::melee {

const ObjectKeys& attack_keys();

/// With a `window` of the scenario's own, the animation need have no notify.
Blow read_attack(const Loader& loader, const Setting& attack, std::optional<Interval> window);

}  // namespace hitcheck::melee
