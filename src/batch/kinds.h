// The table of scenario kinds.
#pragma once

#include "report/analysis.h"

namespace hitcheck::batch {

const std::vector<ScenarioKind>& scenario_kinds();

}  // namespace hitcheck::batch
