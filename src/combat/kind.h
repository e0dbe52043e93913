#pragma once

#include "report/analysis.h"

namespace hitcheck::combat {

ScenarioKind kind();

}  // namespace hitcheck::combat
