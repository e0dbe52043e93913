// The whole of a sight scenario's answer.
#pragma once

#include "sight/sim/floor_summary.h"
#include "sight/sim/plane/fan_trials.h"
#include "sight/sim/plane/view.h"
#include "sight/sim/sightings.h"
#include "sight/sim/walkable_floor.h"

namespace hitcheck::sight {

struct SightResult {
  std::vector<View> views;  ///< At time 0.
  std::optional<MappedFloor> floor;
  std::optional<FloorSummary> summary;  ///< Of that floor.
  std::vector<Sightings> players;
  std::optional<FanTrials> trials;
  std::vector<View> worst_views;  ///< Of those trials.
  std::vector<Finding> findings;  ///< About the floor, the routes and the way of seeing.
};

/// Throws InputError if the level lacks the floor that the input asks about, or for too much work.
SightResult simulate(const SightInput& input, const Work& work);

}  // namespace hitcheck::sight
