#pragma once

#include "collider/sim/result.h"
#include "report/analysis.h"

namespace hitcheck::collider {

/// The pieces against the true arc, whole and close up.
std::string arc_picture(const ColliderInput& input, const ColliderResult& result,
                        const AnalysisOutput& output, std::string_view scenario);

}  // namespace hitcheck::collider
