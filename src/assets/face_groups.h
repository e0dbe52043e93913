// The groups of faces within a mesh, as OBJ has them. A mesh stays whole, under its own name, until
// one of its groups is wanted by itself.
#pragma once

#include <functional>
#include <span>

#include "assets/scene_file.h"

namespace hitcheck {

/// These faces of `whole`, with only the vertices that they use.
MeshPtr mesh_of_faces(const Mesh& whole, std::span<const Mesh::Face> faces);

/// A mesh for each group that is `wanted`, and one under the old name for any faces that are left.
/// They are in the order of their first faces, and all still answer to the old name.
std::vector<PlacedMesh> split_off(const PlacedMesh& placed,
                                  const std::function<bool(const FaceRun&)>& wanted);

/// Whether the pattern matches the mesh's name, or a group of each of its faces.
bool answers_to(const PlacedMesh& placed, std::string_view pattern);

/// Splits each mesh of which the pattern matches only some groups, so that `answers_to` picks them.
std::vector<PlacedMesh> split_by_pattern(std::vector<PlacedMesh> meshes, std::string_view pattern);

/// Splits off each group that has a collision name, or that one stands for. A mesh that has such a
/// name itself stays whole.
std::vector<PlacedMesh> split_by_collision(std::vector<PlacedMesh> meshes);

}  // namespace hitcheck
