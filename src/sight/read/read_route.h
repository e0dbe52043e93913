#pragma once

#include "core/setting.h"
#include "physics/world.h"
#include "sight/sim/observer.h"

namespace hitcheck::sight {

/// `[x, y, z]` as it is, or for `[x, y]` the point `height` above the lowest floor with that much
/// room.
Vec3 read_location(const Setting& location, double height, const World& world);

/// `points`, `speed`, `turn_rate` and `repeat`, whose default is the given one.
Motion read_route(const Setting& setting, double height, const World& world,
                  std::string_view repeat);

/// `angle`, `period` and `wait`. It starts in the middle, with its yaw rising.
Motion read_camera_sweep(const Setting& setting);

}  // namespace hitcheck::sight
