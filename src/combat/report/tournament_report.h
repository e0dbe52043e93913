#pragma once

#include "combat/sim/tournament.h"
#include "report/analysis.h"

namespace hitcheck::combat {

/// All but the findings of the fights themselves.
AnalysisOutput report_tournament(const FightSetup& all, const WinMatrix& matrix,
                                 const RunContext& context);

}  // namespace hitcheck::combat
