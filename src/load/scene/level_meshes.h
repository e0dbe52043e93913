// Which of a file's meshes make up the level.
#pragma once

#include "assets/scene_file.h"
#include "core/setting.h"

namespace hitcheck {

/// Applies the level's `include` and `exclude` patterns and, unless its `collision` is false, the
/// engines' naming of collision meshes. At least one is left.
std::vector<PlacedMesh> chosen_meshes(std::vector<PlacedMesh> meshes, const Setting& level);

}  // namespace hitcheck
