// Wavefront OBJ. Each object, or in a file without objects each group, is one mesh.
#pragma once

#include "assets/model.h"
#include "core/source.h"

namespace hitcheck {

Model read_obj(const SourcePtr& source, double unit);

}  // namespace hitcheck
