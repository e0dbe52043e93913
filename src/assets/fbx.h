// FBX, through Assimp.
#pragma once

#include "assets/scene_file.h"

namespace hitcheck {

SceneFile read_fbx(const Loader& loader, const FileRef& file, ScenePart part,
                   std::optional<double> unit);

}  // namespace hitcheck
