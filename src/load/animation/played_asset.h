// An Unreal montage or sequence on the mesh that plays it, with all that hangs on that mesh.
#pragma once

#include "model/animation.h"
#include "unreal/actors/rig.h"
#include "unreal/animation/timeline.h"

namespace hitcheck {

namespace rules {
inline constexpr Rule missing_animation{"missing-animation", Severity::error};
inline constexpr Rule pose_assumed{"pose-assumed", Severity::warning};
}  // namespace rules

/// Who plays an animation. Each part may be left out.
struct Performer {
  std::optional<FileRef> character;  ///< A Blueprint.
  std::optional<FileRef> mesh;    ///< A skeletal mesh or a skeleton, in place of the character's.
  std::optional<FileRef> weapon;  ///< A mesh or a Blueprint.
  BoneSocket weapon_socket;       ///< Where it is held. Without a bone, it is guessed.
};

class PlayedAsset {
 public:
  /// Throws InputError, also if neither a mesh nor the skeleton is at hand.
  PlayedAsset(const Loader& loader, TimelinePtr played, const Performer& performer);

  // These throw InputError.
  /// Attaches a weapon. Without a bone, the socket is guessed.
  void hold(const FileRef& held, const BoneSocket& socket);
  [[nodiscard]] std::size_t node_of(const BoneSocket& socket) const;

  /// The poses of the laps that reach into `positions`. Throws InputError if one of the laps in
  /// `needed` is not at hand.
  [[nodiscard]] Animation animation(Interval positions, Interval needed) const;

  TimelinePtr timeline;
  ActorClassPtr character;  ///< Null if there is none.
  MeshAssetPtr skeleton;    ///< Null if only a mesh is at hand.
  MeshAssetPtr body;        ///< The mesh, or else the skeleton.
  Rig rig;
  std::optional<FileRef> weapon;
  std::string weapon_socket;  ///< Empty without a weapon.
  bool guessed_socket = false;

 private:
  [[nodiscard]] std::vector<Finding> assumptions(std::span<const Lap> laps, Interval needed) const;

  const Loader* loader_;
};

/// The skeletal mesh of a character. Null if it has none, or that is not at hand. Throws
/// InputError.
MeshAssetPtr mesh_of_character(const Loader& loader, const ActorClass& character);

// The errors for what is not at hand.
Finding missing_skeleton(const AnimationAsset& asset);
Finding missing_lap(const Timeline& timeline, const Lap& lap);

}  // namespace hitcheck
