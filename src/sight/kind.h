#pragma once

#include "report/analysis.h"

namespace hitcheck::sight {

ScenarioKind kind();

}  // namespace hitcheck::sight
