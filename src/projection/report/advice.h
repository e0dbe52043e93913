#pragma once

#include "projection/sim/result.h"

namespace hitcheck::projection {

std::string headline_of(const Stage& stage, const Comparison& comparison);
std::vector<Finding> findings_of(const Stage& stage, const Outcome& outcome);

/// Nothing if the error is within the tolerance.
std::optional<Finding> camera_finding(const Stage& stage, const ErrorSurvey& errors);

}  // namespace hitcheck::projection
