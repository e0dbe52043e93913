// FBX 6100 to 7700, binary or text. The records become objects, the objects become nodes, takes and
// meshes, and each take is baked into linear tracks. The axes and the unit come from the header.
#pragma once

#include "assets/scene_file.h"

namespace hitcheck {

/// `unit` replaces the header's. Throws InputError.
SceneFile read_fbx(const Loader& loader, const FileRef& file, ScenePart part,
                   std::optional<double> unit);

}  // namespace hitcheck
