// The peers of the coverage benchmark. Neither is part of the product.
#pragma once

#include "nav/floor.h"
#include "physics/world.h"
#include "sight/sim/observer.h"

namespace hitcheck::bench {

struct EmbreeRun {
  double single_seconds = 0;
  double packet_seconds = 0;
  std::size_t rays = 0;
  std::vector<std::uint32_t> seen_by;  ///< By span.
};

/// A ray from each eye to the point `height` above each span in its range. Neither building the
/// scene nor choosing those spans is timed.
EmbreeRun run_embree(const World& world, const Floor& floor, std::span<const sight::Observer> eyes,
                     double height);

/// From triangles to watershed regions, with Recast's usual filters, for the default agent.
void run_recast(const World& world, const Grid& grid);

}  // namespace hitcheck::bench
