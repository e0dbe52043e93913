#pragma once

#include "projection/comparison.h"
#include "report/analysis.h"

namespace hitcheck::projection {

/// What the game collides beside what the player sees, with each mismatched pair marked in both.
std::string mismatch_picture(const Stage& stage, const Comparison& comparison,
                             const AnalysisOutput& output, std::string_view scenario);

}  // namespace hitcheck::projection
