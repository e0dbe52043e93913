#pragma once

#include "projection/comparison.h"
#include "report/analysis.h"

namespace hitcheck::projection {

/// Everything but the picture.
AnalysisOutput output_of(const Stage& stage, const Comparison& comparison);

}  // namespace hitcheck::projection
