#pragma once

#include <string>

#include "geometry/vector.h"

namespace hitcheck {

/// `(120, -45)`, to the centimetre.
std::string point_text(Vec2 point);
std::string point_text(Vec3 point);

}  // namespace hitcheck
