#pragma once

#include "collider/sim/result.h"
#include "report/analysis.h"

namespace hitcheck::collider {

/// Everything but the picture and the files.
AnalysisOutput output_of(const ColliderInput& input, const ColliderResult& result);

/// A smooth mesh to render, and the pieces as its collision.
std::string obj_of(const RingSector& arc, const std::string& mesh_name);

}  // namespace hitcheck::collider
