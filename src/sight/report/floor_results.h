// What a sight scenario reports beyond each observer's own view.
#pragma once

#include "report/analysis.h"
#include "sight/report/floor_scales.h"
#include "sight/report/storey_plan.h"
#include "sight/sim/result.h"

namespace hitcheck::sight {

/// Adds to the results, the headline and the findings.
void add_floor_results(const SightInput& input, const SightResult& result, AnalysisOutput& output);

/// coverage.csv and fans.obj, where they are wanted.
std::vector<Attachment> exports_of(const SightInput& input, const SightResult& result, int jobs);

/// Coverage or exposure and, if time matters, the time seen and the longest unseen: for all storeys
/// side by side, and for each alone. Then the floor that is left out.
std::vector<Attachment> floor_pictures(const SightInput& input, const MappedFloor& floor,
                                       const FloorSummary& summary, const SightResult& result,
                                       std::span<const StoreyPlan> plans,
                                       std::span<const FloorScale> scales,
                                       const RunContext& context);

}  // namespace hitcheck::sight
