#pragma once

#include "projection/sim/result.h"
#include "report/analysis.h"

namespace hitcheck::projection {

/// What the game collides beside what the player sees, at the moment of the largest mismatch.
std::string mismatch_picture(const ProjectionInput& input, const Comparison& comparison,
                             const AnalysisOutput& output, const RunContext& context);

/// The error of the probe at each place on the screen.
std::string screen_picture(const ProjectionInput& input, const ProjectionErrors& errors,
                           std::string_view scenario);

}  // namespace hitcheck::projection
