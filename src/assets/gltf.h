// glTF 2.0 and GLB.
#pragma once

#include "assets/model.h"

namespace hitcheck {

Model read_gltf(const Loader& loader, const FileRef& file, ModelPart part, double unit);

}  // namespace hitcheck
