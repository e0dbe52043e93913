// What lives in a game's animation assets: a skill's timeline, its clip, and the sockets on the
// meshes.
#pragma once

#include <map>

#include "core/fallible.h"
#include "model/animation.h"
#include "model/notify.h"
#include "model/trace_method.h"

namespace hitcheck {

/// Of the capsule that a fighter has unless it is given a shape.
inline constexpr double default_half_height = 96;

struct Notify : NotifyEffect {
  Place place;
  std::optional<Fallible<SwingSource>> swing;  ///< In place of the montage's animation.
  std::shared_ptr<const HitShape> shape;  ///< In place of the attack's own volume. May be null.
  double radius = 0;                      ///< By which that shape is grown.
  // Where an asset says how the game traces, these stand for the attack's own.
  std::optional<HitBox> volume;
  std::optional<TraceMethod> method;

  [[nodiscard]] HitBox hit_box_for(const HitBox& of_attack) const {
    return shape ? of_attack.with_shape(shape, radius) : volume.value_or(of_attack);
  }
};

/// Where a character's mesh stands in its capsule. The defaults are Unreal's.
struct MeshOffset {
  std::optional<Vec3> location;  ///< By default, the capsule's bottom.
  Rotator rotation{0, -90, 0};
  Vec3 scale{1, 1, 1};
};

struct ListedSocket {
  std::string name;  ///< Without its mesh tag.
  Fallible<BoneSocket> socket;
};

struct Montage {
  double length = 0;
  double play_rate = 1;
  bool loops = false;  ///< It starts again at its end, until a notify ends the cast.
  Place place;
  std::vector<Notify> notifies;
  std::vector<Finding> findings;  ///< What had to be assumed about its assets.
  std::optional<Fallible<AnimationPtr>> animation;
  Fallible<MeshOffset> mesh;
  std::map<std::string, ListedSocket> sockets;  ///< By `meshtag/name` or `name`, in lower case.

  /// Whether anything says how the weapon moves during a melee notify.
  [[nodiscard]] bool has_swing(const Notify& notify) const { return notify.swing || animation; }
};

/// All that had to be assumed about the animations that it plays.
std::vector<Finding> montage_findings(const Montage& montage);

/// A hit window in seconds since the cast, and the swing in the fighter's space on that clock.
struct Strike {
  HitBox hit_box;
  SwingPtr swing;
  Interval window;
};

/// A hit box names a socket that is neither listed nor a bone.
struct UnknownSocket : InputError {
  UnknownSocket(Finding finding, std::string socket)
      : InputError(std::move(finding)), name(std::move(socket)) {}
  std::string name;
};

/// Follows the notify's own swing, or else the animation with the hit box's sockets, for a fighter
/// whose centre is `half_height` above its feet. Throws InputError.
Strike strike_of(const Montage& montage, const Notify& notify, const HitBox& hit_box,
                 double half_height);

}  // namespace hitcheck
