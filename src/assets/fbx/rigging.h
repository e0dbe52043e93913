// Finds what moves an FBX node in an editor besides its own keys: constraints, aims, wired
// properties, limits and quaternion interpolation. None of it is modelled.
#pragma once

#include "assets/fbx/takes.h"

namespace hitcheck::fbx {

/// Throws InputError.
void note_rigging(const Objects& objects, std::span<const ModelNode> nodes,
                  std::span<const Take> takes, Omissions& omissions);

}  // namespace hitcheck::fbx
