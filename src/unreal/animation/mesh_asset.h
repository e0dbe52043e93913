// The bones and sockets of a Skeleton, a SkeletalMesh or a StaticMesh. No geometry is read.
#pragma once

#include "geometry/extent.h"
#include "unreal/animation/bone_pose.h"

namespace hitcheck {

struct Bone {
  std::string name;
  std::optional<std::size_t> parent;  ///< It comes earlier in the list.
  BonePose pose;                      ///< The reference pose.
};

struct MeshSocket {
  std::string name;
  std::string bone;  ///< Empty on a static mesh.
  BonePose pose;
};

/// EBoneTranslationRetargetingMode.
enum class RetargetMode { animation, skeleton, scaled, relative, orient_and_scale };

struct MeshAsset {
  FileRef file;
  std::string class_name;
  std::vector<Bone> bones;
  std::vector<MeshSocket> sockets;
  std::optional<Aabb> bounds;  ///< Of a mesh, in its own space.

  // Of a skeletal mesh. A path is empty for none.
  std::string skeleton_path;
  std::string physics_asset_path;
  std::shared_ptr<const MeshAsset> skeleton;  ///< Null if it is not at hand.

  // Of a skeleton.
  std::vector<RetargetMode> retargeting;                          ///< By bone.
  std::map<std::string, std::vector<BonePose>> retarget_sources;  ///< By name, in lower case.

  /// In any case.
  [[nodiscard]] std::optional<std::size_t> bone(std::string_view name) const;
  /// Its own, then its skeleton's.
  [[nodiscard]] std::vector<MeshSocket> all_sockets() const;
};
using MeshAssetPtr = std::shared_ptr<const MeshAsset>;

bool is_mesh_class(std::string_view class_name);

/// Throws InputError.
MeshAssetPtr load_mesh_asset(const Loader& loader, const FileRef& file);

}  // namespace hitcheck
