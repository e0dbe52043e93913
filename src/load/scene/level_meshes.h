// Which of a file's meshes make up the level.
#pragma once

#include "assets/scene_file.h"
#include "load/keys/takes.h"

namespace hitcheck {

struct MeshFilter {
  std::vector<Located<std::string>> include;  ///< Patterns of names. With none, all are included.
  std::vector<Located<std::string>> exclude;
  bool collision = true;  ///< Whether the engines' naming of collision meshes applies.
};

std::vector<PlacedMesh> chosen_meshes(std::vector<PlacedMesh> meshes, const MeshFilter& filter);

}  // namespace hitcheck
