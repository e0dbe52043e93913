#pragma once

#include "report/analysis.h"
#include "ripple/sim/result.h"

namespace hitcheck::ripple {

/// Everything but the pictures and the files.
AnalysisOutput output_of(const Study& study, const Outcome& outcome);

/// The surface in its own space, with each vertex lifted along its normal.
Mesh displaced_mesh(const Study& study, const Outcome& outcome, double time);

}  // namespace hitcheck::ripple
