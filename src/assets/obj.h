// Wavefront OBJ. Each object is one mesh, which keeps its groups. Groups are meshes of their own
// where objects tell nothing apart, and where collision names need them.
#pragma once

#include "assets/scene_file.h"
#include "core/source.h"

namespace hitcheck {

SceneFile read_obj(const SourcePtr& source, double unit);

}  // namespace hitcheck
