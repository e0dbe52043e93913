// The meshes of a glTF file's default scene.
#pragma once

#include "assets/gltf/nodes.h"
#include "assets/scene_file.h"

namespace hitcheck::gltf {

/// Adds them to `scene`, which has its unit, in the file's order of nodes.
void place_meshes(File& file, const Nodes& nodes, SceneFile& scene);

}  // namespace hitcheck::gltf
