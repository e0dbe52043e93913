// The whole of a sight scenario's answer.
#pragma once

#include "sight/sim/fan_trials.h"
#include "sight/sim/floor_summary.h"
#include "sight/sim/sightings.h"
#include "sight/sim/view.h"

namespace hitcheck::sight {

struct SightResult {
  std::vector<View> views;  ///< At time 0.
  std::optional<Floor> floor;
  std::optional<FloorSummary> summary;  ///< Of that floor.
  std::vector<Sightings> players;
  std::optional<FanTrials> trials;
  std::vector<View> worst_views;  ///< Of those trials.
  std::vector<Finding> findings;  ///< About floor that was left out.
};

/// Throws InputError if the level lacks the floor that the input asks about, or for too much work.
SightResult simulate(const SightInput& input, int jobs);

}  // namespace hitcheck::sight
