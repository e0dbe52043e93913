// The names by which Unreal and Godot tell a collision mesh.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hitcheck {

/// A name as collision names are compared: in lower case, without the `.001` of a Blender copy.
std::string collision_key(std::string_view name);

/// The keys of the meshes that one of this name stands for. Unreal's UCX_Wall_01 stands for Wall.
/// In Godot, Wall-colonly does, while Wall-col is its own.
std::vector<std::string> keys_replaced_by(std::string_view name);

/// Whether a mesh of this name collides as its convex hull. A UCX mesh does not: it is already
/// convex, or several convex pieces, which a hull would join.
bool names_a_hull(std::string_view name);

inline bool is_collision_name(std::string_view name) {
  return !keys_replaced_by(name).empty() || names_a_hull(name);
}

}  // namespace hitcheck
