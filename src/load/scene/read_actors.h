#pragma once

#include <span>

#include "load/keys/key.h"
#include "model/actor.h"

namespace hitcheck {

const ObjectKeys& actor_keys();
/// Those, a motion and a spin.
const ObjectKeys& moving_actor_keys();

/// A list of actors, each with a name of its own, and with whatever motion its keys allow.
std::vector<Actor> read_actors(const Loader& loader, std::span<const Setting> items);

}  // namespace hitcheck
