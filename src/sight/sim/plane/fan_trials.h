// One observer's fan, tried at many positions and headings all over the floor.
#pragma once

#include <map>

#include "sight/sim/input.h"

namespace hitcheck::sight {

struct WorstCase {
  double area = 0;
  Viewpoint viewpoint;
};

struct FanTrials {
  std::size_t count = 0;
  WorstCase leak;
  WorstCase loss;
  std::map<std::size_t, std::size_t> skipped;  ///< By body: in how many trials no ray hit it.
  double mean_rays = 0;
  std::size_t most_rays = 0;
  /// A value at which the cone meets the tolerance in every trial, while one fewer does not.
  std::optional<int> far_casts_needed;
  /// With those casts: the largest of 1, 2 and 5 times a power of ten that still meets it.
  std::optional<double> edge_threshold_allowed;
};

inline constexpr int most_far_casts = 4096;

FanTrials try_fan(const SightInput& input, const Floor& floor, const AuditPlan& plan, int jobs);

}  // namespace hitcheck::sight
