// Which starts see each other, and from where each can be seen.
#pragma once

#include "sight/sim/input.h"

namespace hitcheck::sight {

struct SpawnSight {
  struct Start {
    std::vector<std::size_t> sees;  ///< The others, of which it sees any part.
    std::size_t seen_from = 0;      ///< Spans.
  };
  std::vector<Start> starts;
  std::vector<std::uint32_t> in_view;  ///< By span: how many starts are seen from there.
};

/// Throws InputError for a start that is off the floor.
SpawnSight watch_spawns(const SightInput& input, const SpawnQuestion& question, const Floor& floor,
                        int jobs);

}  // namespace hitcheck::sight
