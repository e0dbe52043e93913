// When, and by whom, a player on a timed route is seen.
#pragma once

#include "sight/sim/input.h"

namespace hitcheck::sight {

struct Sighting {
  std::size_t observer = 0;
  Interval time;  ///< From the first time at which the player is seen to the first at which not.
  Vec3 place;     ///< The player's, at its start.
};

struct Sightings {
  std::vector<Sighting> list;  ///< In order of their start.
  double seconds_seen = 0;     ///< By anyone.
};

/// A route that does not repeat is watched until it ends.
Sightings watch_player(const SightInput& input, const Player& player, Interval during);

/// Whether the eye sees any part of the player, if it stands there.
bool sees_body(const World& world, const Viewpoint& viewpoint, const Player& player, Vec3 feet);

}  // namespace hitcheck::sight
