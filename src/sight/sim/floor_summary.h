// Coverage summed up: over the floor, over each region, and as blind spots.
#pragma once

#include "nav/storeys.h"
#include "sight/sim/coverage.h"
#include "sight/sim/region_sight.h"

namespace hitcheck::sight {

struct Share {
  std::size_t spans = 0;
  std::size_t seen = 0;
  double mean_seen_by = 0;
  double time_seen = 0;                    ///< The mean over its spans, as a share.
  double longest_unseen = 0;               ///< Seconds, at its least watched span.
  std::optional<Glimpse> first;            ///< Of any part of it.
  std::optional<Glimpse> in_instant_turn;  ///< For a region that is never seen.

  [[nodiscard]] double seen_fraction() const {
    return spans == 0 ? 0 : static_cast<double>(seen) / static_cast<double>(spans);
  }
};

struct FloorSummary {
  Coverage coverage;
  Share whole;
  std::vector<Share> regions;
  std::vector<Storey> storeys;
  std::vector<FloorPiece> blind_spots;  ///< The largest first, and at most 50.
  std::size_t blind_spot_count = 0;

  /// With no observers: the area of the floor from which a span can be seen.
  [[nodiscard]] double exposure(const Floor& floor, double seen_by) const {
    return floor.area(floor.spans.size()) * seen_by / static_cast<double>(coverage.eyes);
  }
};

/// Throws InputError for a region with no floor, of which "never seen" would be true for nothing.
FloorSummary summarize_floor(const SightInput& input, const Floor& floor, const Work& work);

}  // namespace hitcheck::sight
