// The collision checks that a game makes at one tick of a hit window, by any method and with any
// hit box.
#pragma once

#include <functional>
#include <optional>

#include "hit/hit_volume.h"
#include "hit/tick.h"
#include "hit/trace.h"
#include "model/trace_method.h"

namespace hitcheck {

struct HitCheck {
  HitVolume volume;
  /// If the engine sweeps for it, and so stops at the first body, the way that it sweeps.
  std::optional<Trace> sweep;
};

/// Replaces `checks` with those of the tick `to`. `from` is null on a window's first tick.
/// `true_pose` gives the animation's own pose at a time between the two.
void checks_of_tick(const HitBox& hit_box, const TraceMethod& method, const Tick* from,
                    const Tick& to, const std::function<Pose(double)>& true_pose,
                    std::vector<HitCheck>& checks);

}  // namespace hitcheck
