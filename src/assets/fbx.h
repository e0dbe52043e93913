// FBX, through Assimp.
#pragma once

#include "assets/model.h"

namespace hitcheck {

Model read_fbx(const Loader& loader, const FileRef& file, ModelPart part,
               std::optional<double> unit);

}  // namespace hitcheck
