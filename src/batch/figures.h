#pragma once

#include "core/json.h"
#include "report/analysis.h"

namespace hitcheck::batch {

/// The first few values of each of the kind's key figures that the results have.
std::vector<KeyFigure> figures_of(const ScenarioKind& kind, const Json& results);

}  // namespace hitcheck::batch
