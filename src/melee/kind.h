#pragma once

#include "report/analysis.h"

namespace hitcheck::melee {

ScenarioKind kind();

}  // namespace hitcheck::melee
