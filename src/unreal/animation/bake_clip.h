// A timeline's laps as one clip, whose times are positions on it.
#pragma once

#include "unreal/animation/mesh_asset.h"
#include "unreal/animation/timeline.h"

namespace hitcheck {

/// The clip's nodes are the bones of `mesh`, which may be a skeleton. A lap whose sequence is
/// not at hand adds no keys. `skeleton` may be null. Throws InputError.
Clip bake_clip(const Loader& loader, std::span<const Lap> laps, const MeshAsset& mesh,
               const MeshAsset* skeleton);

}  // namespace hitcheck
