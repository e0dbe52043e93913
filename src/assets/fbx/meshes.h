// The polygon meshes of an FBX file, where its nodes put them at rest.
#pragma once

#include "assets/fbx/nodes.h"
#include "assets/fbx/space.h"
#include "assets/scene_file.h"

namespace hitcheck::fbx {

/// `skeleton` is made from `nodes`, with their indices. Throws InputError.
std::vector<PlacedMesh> read_meshes(const Objects& objects, std::span<const ModelNode> nodes,
                                    const Skeleton& skeleton, const Space& space,
                                    Omissions& omissions);

}  // namespace hitcheck::fbx
