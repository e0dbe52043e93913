// glTF 2.0 and GLB.
#pragma once

#include "assets/scene_file.h"

namespace hitcheck {

SceneFile read_gltf(const Loader& loader, const FileRef& file, ScenePart part, double unit);

}  // namespace hitcheck
