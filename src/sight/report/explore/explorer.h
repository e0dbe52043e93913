// explore.html: one page, with all its data in it, on which a designer looks round a level.
#pragma once

#include "sight/report/floor_scales.h"
#include "sight/report/storey_plan.h"

namespace hitcheck::sight {

std::string explorer_page(const std::string& name, const SightInput& input, const Floor& floor,
                          const FloorSummary& summary, const Answers& answers,
                          std::span<const StoreyPlan> plans, std::span<const FloorScale> scales);

}  // namespace hitcheck::sight
