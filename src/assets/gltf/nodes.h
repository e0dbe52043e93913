// The tree of a glTF file's nodes, at rest.
#pragma once

#include <map>

#include "assets/gltf/file.h"
#include "model/skeleton.h"

namespace hitcheck::gltf {

struct Nodes {
  Skeleton skeleton;
  /// By node. A matrix may hold a shear, which `Node::rest` cannot.
  std::vector<Transform> locals;
  std::vector<bool> hidden;  ///< By node: whether KHR_node_visibility hides it or an ancestor.
};

/// Refuses nodes that form no tree.
Nodes read_nodes(const File& file, double unit);

std::vector<int> roots_of(const Skeleton& skeleton);

/// Where each node at or below `from` stands in the world, by its index.
std::map<std::size_t, Transform> worlds_below(const File& file, const Nodes& nodes,
                                              const std::vector<int>& from);

}  // namespace hitcheck::gltf
