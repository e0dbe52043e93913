#pragma once

#include "load/keys/key.h"
#include "physics/world.h"
#include "sight/sim/observer.h"

namespace hitcheck::sight {

/// `[x, y]` or `[x, y, z]`.
KeyType<Setting> location_type();

/// `[x, y, z]` as it is, or for `[x, y]` the point `height` above the lowest floor with that much
/// room.
Vec3 read_location(const Setting& location, double height, const World& world);

enum class Repeat { loop, back, once };

const ObjectKeys& route_keys();
/// `repeat` is the default.
Motion read_route(const Setting& setting, double height, const World& world, Repeat repeat);

const ObjectKeys& camera_sweep_keys();
/// It starts in the middle, with its yaw rising.
Motion read_camera_sweep(const Setting& setting);

}  // namespace hitcheck::sight
