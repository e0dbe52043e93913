// What a sight scenario reports beyond each observer's own view.
#pragma once

#include "report/analysis.h"
#include "sight/sim/result.h"

namespace hitcheck::sight {

/// Adds to the results, the headline and the findings.
void add_floor_results(const SightInput& input, const SightResult& result, AnalysisOutput& output);

/// coverage.csv and fans.obj, where they are wanted.
std::vector<Attachment> exports_of(const SightInput& input, const SightResult& result);

/// For each storey: coverage or exposure and, if time matters, the time seen and the longest
/// unseen.
std::vector<Attachment> floor_pictures(const SightInput& input, const Floor& floor,
                                       const FloorSummary& summary, const SightResult& result,
                                       const RunContext& context);

}  // namespace hitcheck::sight
