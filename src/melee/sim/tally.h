// The game's verdicts against the truth, counted over all phases.
#pragma once

#include "melee/sim/truth.h"

namespace hitcheck::melee {

/// Numbers of phases. A touched target has misses, by cause; any other has ghost hits.
struct Tally {
  int window = 0;
  int chord = 0;
  int gap = 0;
  int ghosts = 0;

  [[nodiscard]] int misses() const { return window + chord + gap; }
};

/// By step count, then by member of the batch.
using Tallies = std::vector<std::vector<Tally>>;

/// At most 64 counts. With no `truth`, every member is taken as touched throughout.
Tallies tally_phases(const TargetBatch& batch, const HitBox& hit_box, std::span<const Ticks> phases,
                     std::span<const int> counts, const Truth* truth, int jobs);

}  // namespace hitcheck::melee
