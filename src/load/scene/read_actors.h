#pragma once

#include <string>
#include <vector>

#include "core/setting.h"
#include "model/actor.h"

namespace hitcheck {

/// A list of actors, each with a name of its own. The caller reads any `more_keys`.
std::vector<Actor> read_actors(const Loader& loader, std::span<const Setting> items,
                               Setting::Keys more_keys = {});

}  // namespace hitcheck
