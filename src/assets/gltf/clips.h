// A glTF file's animations.
#pragma once

#include "assets/gltf/file.h"
#include "assets/scene_file.h"

namespace hitcheck::gltf {

/// Adds the clips to `scene`, which has its nodes and unit.
void read_clips(File& file, SceneFile& scene);

}  // namespace hitcheck::gltf
