// What a change of numbers did to a scenario's main results, in words and as a picture.
#pragma once

#include "batch/figures.h"
#include "batch/run_diff.h"

namespace hitcheck::batch {

/// One sentence for each damage or combat scenario whose numbers or main results changed.
std::vector<std::string> balance_sentences(const RunDiff& diff, const NameStyle& style);

std::string balance_picture(const RunDiff& diff, const std::string& title);

}  // namespace hitcheck::batch
