// Format version 1 sees in the eye's plane, with upright cones and bodies that are points. This
// finds where that decides a verdict.
#pragma once

#include "sight/sim/result.h"

namespace hitcheck::sight {

std::vector<Finding> compare_with_3d(const SightInput& input, const SightResult& result,
                                     const Work& work);

}  // namespace hitcheck::sight
