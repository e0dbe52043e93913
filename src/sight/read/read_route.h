#pragma once

#include "load/keys/key.h"
#include "model/level.h"
#include "sight/read/wayfinder.h"
#include "sight/sim/observer.h"

namespace hitcheck::sight {

/// `[x, y]`, `[x, y, z]`, or the name of an actor or a node.
KeyType<Setting> location_type();

/// How a location of `[x, y]` is put on the floor.
struct Footing {
  const Level& level;
  double height = 0;  ///< Above the floor.
  double radius = 0;
  Wayfinder* ways = nullptr;  ///< Without it, a route runs straight.
};

/// `[x, y, z]` as it is, or for `[x, y]` the point that is so high above the lowest floor with that
/// much room.
Vec3 read_location(const Setting& location, const Footing& footing);

/// So high above the floor that an actor stands or hangs over.
Vec3 over_floor(Vec3 actor, const Footing& footing);

enum class Repeat { loop, back, once };

const ObjectKeys& route_keys();
/// `repeat` is the default. The second motion is empty, unless about-turns go both ways.
std::pair<Motion, Motion> read_route(const Setting& setting, const Footing& footing, Repeat repeat);

struct Stop {
  Vec3 location;
  double wait = 0;
  std::optional<double> yaw;
};

/// The same for an eye that goes through the `approach`, and then round the `lap` for ever. Both
/// end at the same stop.
std::pair<Motion, Motion> walk_through(const Viewpoint& start, std::span<const Stop> approach,
                                       std::span<const Stop> lap, double speed, double turn_rate);

const ObjectKeys& camera_sweep_keys();
/// It starts in the middle, with its yaw rising.
Motion read_camera_sweep(const Setting& setting);

}  // namespace hitcheck::sight
