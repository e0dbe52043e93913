// A clip with its skeleton, and the swings that follow sockets through it.
#pragma once

#include <memory>
#include <variant>

#include "core/findings.h"
#include "model/clip_swing.h"
#include "model/hit_box.h"

namespace hitcheck {

/// A socket as it is authored: on a bone that it knows by name.
struct BoneSocket {
  std::string bone;
  Vec3 offset;
  Rotator rotation;
  Place place;  ///< Where the bone is named.
};

struct Animation {
  std::string file;  ///< For messages.
  Skeleton skeleton;
  Clip clip;
  std::vector<Finding> findings;  ///< What had to be assumed, or is left out.
  double rate_scale = 1;  ///< At which the game plays it. The clip does not have it applied.

  /// Names ignore case, as in Unreal. Throws InputError if the skeleton has no such bone.
  [[nodiscard]] Socket find(const BoneSocket& socket) const;
};
using AnimationPtr = std::shared_ptr<const Animation>;

/// A weapon's two ends in an animation. With no `start`, they are the bones that a hit box names.
struct AnimatedWeapon {
  AnimationPtr animation;
  std::optional<BoneSocket> start;
  std::optional<BoneSocket> end;
  Place place;
  double ahead = 0;  ///< The end lies this much further along X, wherever the mesh stands.
};

/// A swing that is known as it is, or one that needs a hit box and a mesh's place.
using SwingSource = std::variant<SwingPtr, Arc, AnimatedWeapon>;

/// `mesh` places an animation. Throws InputError.
SwingPtr swing_of(const SwingSource& source, const HitBox& hit_box, const Placement& mesh = {});

}  // namespace hitcheck
