// FBX has three ways for a node to take its parent's scale, and the model has only one. This
// rewrites a skeleton and its clips so that plain products of transforms give the same poses.
#pragma once

#include <span>

#include "assets/fbx/key_budget.h"
#include "model/skeleton.h"

namespace hitcheck::fbx {

/// As FBX numbers them. In all three, the parent's scale moves the node.
enum class Inheritance {
  along_own_axes,  ///< RrSs: the parent's scale applies after the node has turned, with no shear.
  whole,           ///< RSrs: the product of the transforms.
  compensated      ///< Rrs, Maya's segment scale compensation: all but the parent's own scale.
};

/// There is one of `kinds` for each node, and each node follows its parent. Nodes keep their
/// indices. A parent whose scale is uneven or changes gets a nameless node at the end of the
/// skeleton, which moves and turns in its place, and holds it and the children that must not
/// stretch with it. Throws TooManyKeys.
void apply_inheritance(std::span<const Inheritance> kinds, Skeleton& skeleton,
                       std::span<Clip> clips, KeyBudget& budget);

}  // namespace hitcheck::fbx
