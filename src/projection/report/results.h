#pragma once

#include "core/json.h"
#include "projection/sim/result.h"

namespace hitcheck::projection {

Json results_of(const ProjectionInput& input, const ProjectionResult& result, int jobs);

/// The corrected outline of every body, one to a line.
std::string colliders_file(const ProjectionInput& input, int jobs);

}  // namespace hitcheck::projection
