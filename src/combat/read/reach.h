// How far an ability reaches.
#pragma once

#include "model/ability.h"

namespace hitcheck::combat {

/// A bound on how far from the fighter's axis the window's volume ever is.
double radius_of(const HitWindow& window);

/// How far ahead an enemy's near side may be for the ability to hit it well.
double reach_of(const Ability& ability);

}  // namespace hitcheck::combat
