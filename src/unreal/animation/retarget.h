// Translation retargeting: how a skeleton fits a sequence's keys to the mesh that plays them.
#pragma once

#include "unreal/animation/mesh_asset.h"
#include "unreal/animation/sequence_keys.h"

namespace hitcheck {

/// The keys of a track as the game uses them on a bone whose reference pose is `rest`. `skeleton`
/// is null if it is not at hand, and nothing is then retargeted. A root keeps its root motion.
std::vector<BonePose> retargeted(const BoneKeys& track, const SequenceKeys& sequence,
                                 const MeshAsset* skeleton, const Bone& rest);

}  // namespace hitcheck
