// The bodies of a PhysicsAsset: simple shapes, each in the space of a bone.
#pragma once

#include "geometry/shape.h"
#include "unreal/animation/bone_pose.h"

namespace hitcheck {

struct BoneShape {
  std::string bone;
  Body body;
};

struct PhysicsAsset {
  std::string mesh_path;  ///< The mesh that it was made for. Empty for none.
  std::vector<BoneShape> shapes;
  std::vector<std::string> unread;  ///< The bones with shapes of a kind that is not read.
};

/// Throws InputError.
PhysicsAsset read_physics_asset(const Loader& loader, const FileRef& file);

}  // namespace hitcheck
