#pragma once

#include <span>

#include "load/keys/key.h"
#include "load/scene/read_shape.h"
#include "model/actor.h"

namespace hitcheck {

const ObjectKeys& actor_keys();
/// Those, a motion and a spin.
const ObjectKeys& moving_actor_keys();

/// A list of actors, each with a name of its own, and with whatever motion its keys allow.
std::vector<Actor> read_actors(const Loader& loader, std::span<const Setting> items,
                               Shape (*shape_of)(const Loader&, const Setting&) = read_shape);

}  // namespace hitcheck
