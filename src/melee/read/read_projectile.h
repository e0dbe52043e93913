// A scenario's `projectile`: a sphere or a capsule that flies straight along +X from the origin.
#pragma once

#include "load/keys/key.h"
#include "melee/read/blow.h"

namespace hitcheck::melee {

const ObjectKeys& projectile_keys();

/// `longest_frame` is in seconds.
Blow read_projectile(const Loader& loader, const Setting& projectile, double longest_frame);

/// How the engine moves a projectile that it sweeps.
inline TraceMethod swept_flight(const HitBox& hit_box) {
  return {"swept", TraceMethod::Type::points, 1, hit_box.radius};
}

}  // namespace hitcheck::melee
