#pragma once

#include "core/json.h"
#include "melee/study.h"

namespace hitcheck::melee {

Json results_of(const Study& study, const Outcome& outcome);

}  // namespace hitcheck::melee
