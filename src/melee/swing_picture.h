#pragma once

#include "melee/study.h"
#include "report/analysis.h"

namespace hitcheck::melee {

/// One unlucky swing at one frame rate: a panel per step count, with each tested pose and each
/// missed target.
std::string swing_picture(const Study& study, const Outcome& outcome, std::size_t rate,
                          const RunContext& context);

}  // namespace hitcheck::melee
