#pragma once

#include "projection/sim/result.h"

namespace hitcheck::projection {

std::string headline_of(const ProjectionInput& input, const Comparison& comparison);
std::vector<Finding> findings_of(const ProjectionInput& input, const ProjectionResult& result);

/// Nothing if the error is within the tolerance.
std::optional<Finding> camera_finding(const ProjectionInput& input, const ProjectionErrors& errors);

}  // namespace hitcheck::projection
