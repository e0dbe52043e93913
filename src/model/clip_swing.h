// A swing that follows two sockets through an animation clip.
#pragma once

#include "model/placement.h"
#include "model/skeleton.h"
#include "model/swing.h"

namespace hitcheck {

struct Socket {
  std::optional<std::size_t> node;  ///< None for the mesh's origin.
  Vec3 offset;                      ///< Centimetres along the node's unit axes.
  Rotator rotation;
};

/// The pose's rotation is that of `start`. `mesh` places the whole clip.
SwingPtr clip_swing(const Skeleton& skeleton, const Clip& clip, const Socket& start,
                    const Socket& end, const Placement& mesh = {});

}  // namespace hitcheck
