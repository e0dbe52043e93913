#pragma once

#include "projection/sim/result.h"

namespace hitcheck::projection {

Json results_of(const Stage& stage, const Outcome& outcome, int jobs);

/// The corrected outline of every body, one to a line.
std::string colliders_file(const Stage& stage, int jobs);

}  // namespace hitcheck::projection
