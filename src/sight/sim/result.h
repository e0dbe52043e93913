// The whole of a sight scenario's answer.
#pragma once

#include "sight/sim/design/cameras.h"
#include "sight/sim/design/long_lines.h"
#include "sight/sim/design/spawns.h"
#include "sight/sim/floor_summary.h"
#include "sight/sim/plane/fan_trials.h"
#include "sight/sim/plane/view.h"
#include "sight/sim/routes/find_route.h"
#include "sight/sim/sightings.h"
#include "sight/sim/walkable_floor.h"

namespace hitcheck::sight {

/// To the input's questions.
struct Answers {
  std::vector<FoundRoute> routes;
  std::optional<SpawnSight> spawns;
  std::optional<LongLines> lines;
  std::vector<std::vector<double>> cover;  ///< Standing, then crouched; by span.
  std::optional<CameraPlan> cameras;
};

struct SightResult {
  std::vector<View> views;  ///< At time 0.
  std::optional<MappedFloor> floor;
  std::optional<FloorSummary> summary;  ///< Of that floor.
  std::vector<Sightings> players;
  Answers answers;
  std::optional<FanTrials> trials;
  std::vector<View> worst_views;  ///< Of those trials.
  std::vector<Finding> findings;  ///< About the floor, the routes and the way of seeing.
};

/// Throws InputError if the level lacks the floor that the input asks about, or for too much work.
SightResult simulate(const SightInput& input, const Work& work);

}  // namespace hitcheck::sight
