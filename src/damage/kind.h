#pragma once

#include "report/analysis.h"

namespace hitcheck::damage {

ScenarioKind kind();

}  // namespace hitcheck::damage
