// Who plays an attack, and with which weapon, where nothing says so: the project's Blueprints and
// meshes are ranked by their skeleton, by what refers to what, and by their sockets.
#pragma once

#include "load/animation/played_asset.h"

namespace hitcheck {

struct Attacker {
  PlayedAsset played;
  std::vector<std::string> other_characters;  ///< Those that fit just as well.
  bool guessed_weapon = false;
};

/// What `given` names is kept. `needed` are the sockets that the hit is known to use. Without any,
/// a weapon is looked for only if `armed`. Throws InputError.
Attacker find_attacker(const Loader& loader, const TimelinePtr& timeline, Performer given,
                       std::span<const std::string> needed, bool armed);

}  // namespace hitcheck
