// The parts of a rig that could be what hits, told by their names and their places.
#pragma once

#include "unreal/actors/rig.h"

namespace hitcheck {

struct Striker {
  /// From the least telling.
  enum class Kind {
    limb,       ///< A hand or a foot.
    point,      ///< One socket or component that is named for a trace.
    mesh,       ///< A weapon's mesh, of which only the bounds are known.
    trail,      ///< Two sockets that are named for an effect along the blade.
    blade,      ///< Two sockets or components at the ends of a blade.
    component,  ///< A box, a sphere or a capsule.
  };
  Kind kind = Kind::limb;
  std::size_t start = 0;
  std::size_t end = 0;
};

std::vector<Striker> find_strikers(const Rig& rig);

/// The socket, component or bone that most likely holds a weapon. `mentioned` are the words of the
/// character's code and Blueprints, and `attached` the sockets to which any code attaches
/// something. Both are in lower case.
std::optional<std::size_t> likely_weapon_socket(const Rig& rig,
                                                const std::set<std::string>& mentioned,
                                                const std::set<std::string>& attached);

}  // namespace hitcheck
