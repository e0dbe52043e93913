// A scenario's `sensitivity`: which of its numbers move a result most.
#pragma once

#include "batch/studies/study.h"

namespace hitcheck::batch {

/// `output` is the scenario's own, and gets the answer. Throws InputError.
void add_sensitivity(const Study& study, const Setting& question, AnalysisOutput& output);

}  // namespace hitcheck::batch
