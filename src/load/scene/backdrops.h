// The meshes of a level that are no part of its ground and walls: skies, the scenery that rings it,
// and a navmesh that was exported with it.
#pragma once

#include "assets/scene_file.h"

namespace hitcheck {

/// Their indices, the largest first.
std::vector<std::size_t> find_backdrops(std::span<const PlacedMesh> meshes);

}  // namespace hitcheck
