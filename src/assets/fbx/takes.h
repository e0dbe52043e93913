// The takes of an FBX file: which curves move which models, on which layers. FBX 7 makes them of
// connected objects, and FBX 6 of nested channels.
#pragma once

#include "assets/fbx/layers.h"
#include "assets/fbx/nodes.h"

namespace hitcheck::fbx {

struct Take {
  std::string_view name;
  /// Seconds on the file's timeline, from the take's start to its end or its last key.
  Interval time;
  std::map<const Object*, Drive> drives;  ///< By model.
};

/// Those that pose or move some node, in the order of the file. Throws InputError.
std::vector<Take> read_takes(const Objects& objects, std::span<const ModelNode> nodes,
                             Omissions& omissions);

}  // namespace hitcheck::fbx
