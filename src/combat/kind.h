#pragma once

#include "report/analysis.h"

namespace hitcheck::combat {

ScenarioKind kind();
ScenarioKind tournament_kind();

}  // namespace hitcheck::combat
