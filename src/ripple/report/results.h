#pragma once

#include "report/analysis.h"
#include "ripple/sim/result.h"

namespace hitcheck::ripple {

/// Everything but the pictures and the files.
AnalysisOutput output_of(const RippleInput& input, const RippleResult& result);

/// The surface in its own space, with each vertex lifted along its normal.
Mesh displaced_mesh(const RippleInput& input, const RippleResult& result, double time);

}  // namespace hitcheck::ripple
