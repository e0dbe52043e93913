#pragma once

#include "report/analysis.h"

namespace hitcheck::collider {

ScenarioKind kind();

}  // namespace hitcheck::collider
