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

/// A target that no method of tracing along the chords between these ticks is sure to hit, and why.
struct Excuse {
  std::size_t target = 0;
  int Tally::*cause = nullptr;
};
/// By phase.
using Excuses = std::vector<std::vector<Excuse>>;

/// At most 64 counts. With no `truth`, every member is taken as touched throughout, and causes are
/// not told apart. `excuses` is filled if it is not null.
Tallies tally_phases(const TargetBatch& batch, const HitBox& hit_box, std::span<const Ticks> phases,
                     std::span<const int> counts, const Truth* truth, int jobs,
                     Excuses* excuses = nullptr);

}  // namespace hitcheck::melee
