#pragma once

#include "report/analysis.h"
#include "scene/level.h"
#include "sight/view.h"

namespace hitcheck::sight {

/// The worst fans over the truth, then every true region, one picture for each eye height.
std::vector<Picture> pictures_of(const Level& level, std::span<const View> views,
                                 const RunContext& context);

}  // namespace hitcheck::sight
