#pragma once

#include "report/analysis.h"
#include "ripple/sim/result.h"

namespace hitcheck::ripple {

/// A strip of frames with the lift that the vertices really get, then the slots' use over time, and
/// the glow if there is a level.
std::vector<Attachment> pictures_of(const RippleInput& input, const RippleResult& result,
                                    const AnalysisOutput& output, std::string_view scenario);

}  // namespace hitcheck::ripple
