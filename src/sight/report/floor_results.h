// What a sight scenario reports beyond each observer's own view.
#pragma once

#include "report/analysis.h"
#include "sight/sim/result.h"

namespace hitcheck::sight {

/// Adds to the results, the headline and the findings.
void add_survey_results(const Survey& survey, const Outcome& outcome, AnalysisOutput& output);

/// coverage.csv and fans.obj, where they are wanted.
std::vector<Attachment> exports_of(const Survey& survey, const Outcome& outcome);

/// For each storey: coverage or exposure and, if time matters, the time seen and the longest
/// unseen.
std::vector<Attachment> floor_pictures(const Survey& survey, const Floor& floor,
                                       const FloorReport& report, const Outcome& outcome,
                                       const RunContext& context);

}  // namespace hitcheck::sight
