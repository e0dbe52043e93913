// The whole of a sight scenario's answer.
#pragma once

#include "sight/sim/fan_trials.h"
#include "sight/sim/floor_summary.h"
#include "sight/sim/sightings.h"
#include "sight/sim/view.h"

namespace hitcheck::sight {

struct SightResult {
  std::vector<View> views;  ///< At time 0.
  std::optional<FloorSummary> floor;
  std::vector<Sightings> players;
  std::optional<FanTrials> trials;
  std::vector<View> worst_views;  ///< Of those trials.
};

}  // namespace hitcheck::sight
