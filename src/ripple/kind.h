#pragma once

#include "report/analysis.h"

namespace hitcheck::ripple {

ScenarioKind kind();

}  // namespace hitcheck::ripple
