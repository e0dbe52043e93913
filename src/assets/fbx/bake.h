// A take as a clip of linear tracks. The error that is allowed at the end of a chain of nodes is
// shared among those that move, and each one's share is divided by the length that it swings.
#pragma once

#include "assets/fbx/space.h"
#include "assets/fbx/takes.h"
#include "model/skeleton.h"

namespace hitcheck::fbx {

struct BakeInput {
  std::span<const ModelNode> nodes;
  Space space;
  double frame = 0;  ///< Seconds.
  double error = 0;  ///< Centimetres, for any point within a metre of any node.
};

Skeleton skeleton_at_rest(std::span<const ModelNode> nodes, const Space& space);

/// The clip starts at 0. Its scales are the nodes' own, before inheritance. Throws TooManyKeys.
Clip bake_take(const BakeInput& input, const Take& take, KeyBudget& budget);

}  // namespace hitcheck::fbx
