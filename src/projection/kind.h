#pragma once

#include "report/analysis.h"

namespace hitcheck::projection {

ScenarioKind kind();

}  // namespace hitcheck::projection
