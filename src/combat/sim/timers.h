// Timers as games keep them. A tick seldom falls exactly on a timer's end, and the game either
// carries the remainder into what follows, or rounds the time up or down to whole ticks.
#pragma once

#include "combat/sim/state.h"

namespace hitcheck::combat {

/// How long a timer that is set to `seconds` runs.
inline double timer_length(const Fight& fight, double seconds) {
  if (fight.rules.timers != Timers::rounded_down) return seconds;
  return std::floor(seconds * fight.setup.fps + 1e-6) / fight.setup.fps;
}

/// When something that was due at `due`, and is seen to in this tick, counts as having happened.
inline double time_kept(const Fight& fight, double due) {
  const bool carries =
      fight.rules.timers == Timers::carried && due > fight.now - fight.step + instant;
  return carries ? std::min(due, fight.now) : fight.now;
}

/// The next time of something that repeats. Unless timers carry, that is in a later tick.
inline double next_period(const Fight& fight, double due, double period) {
  if (fight.rules.timers == Timers::carried) return due + period;
  return fight.now + std::max(timer_length(fight, period), 2 * instant);
}

/// The time that the game loses before a cast.
inline double lost_time(const Fight& fight) {
  return fight.rules.lost_ticks / fight.setup.fps;
}

/// When a cast that the fighter was waiting for would count as having started.
inline double start_time(const Fight& fight, const FighterState& self, Slot slot) {
  return time_kept(fight, std::max({self.free_at, self.skills[slot].ready_at, self.stunned_until}));
}

}  // namespace hitcheck::combat
