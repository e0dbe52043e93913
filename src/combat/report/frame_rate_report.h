#pragma once

#include "combat/sim/frame_rates.h"
#include "report/analysis.h"

namespace hitcheck::combat {

/// Adds its results, its finding and its picture.
void report_frame_rates(const CombatInput& input, const FrameRateStudy& study,
                        const RunContext& context, AnalysisOutput& output);

}  // namespace hitcheck::combat
