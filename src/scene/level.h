#pragma once

#include "physics/world.h"
#include "scene/actor.h"

namespace hitcheck {

struct Level {
  std::vector<std::string> names;  ///< Of the world's bodies.
  World world;
};

/// The file's actors, then the listed ones. A repeated name gets `#2`, a missing one the file's
/// stem.
Level read_level(const Setting& setting);

}  // namespace hitcheck
