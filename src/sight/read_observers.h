#pragma once

#include "core/setting.h"
#include "physics/world.h"
#include "sight/observer.h"

namespace hitcheck::sight {

/// The world gives the floor under an observer whose location has no height.
std::vector<Observer> read_observers(const Setting& scenario, const World& world);

}  // namespace hitcheck::sight
