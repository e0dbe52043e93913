// Morph targets and skins, which shape and place a primitive while no animation plays.
#pragma once

#include "assets/gltf/nodes.h"
#include "assets/gltf/primitive.h"

namespace hitcheck::gltf {

/// Moves the vertices of `mesh`, which is that of `source`, by each target that has a weight.
void morph(File& file, const tinygltf::Primitive& source, const std::vector<double>& weights,
           double unit, Mesh& mesh);

/// For each joint of a skin, from the mesh as it was bound to the world. `worlds` has every node.
std::vector<Transform> joint_transforms(File& file, int skin,
                                        const std::map<std::size_t, Transform>& worlds,
                                        double unit);

/// Linear blend skinning of `mesh`, which is that of `primitive`. A vertex with no weight stays.
void pose(const File& file, Primitive& primitive, const std::vector<Transform>& joints, Mesh& mesh);

}  // namespace hitcheck::gltf
