// Wavefront OBJ. Each object, or in a file without objects each group, is one mesh.
#pragma once

#include "assets/scene_file.h"
#include "core/source.h"

namespace hitcheck {

SceneFile read_obj(const SourcePtr& source, double unit);

}  // namespace hitcheck
