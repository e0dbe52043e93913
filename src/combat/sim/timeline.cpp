#include "combat/sim/timeline.h"

#include "combat/sim/casting.h"
#include "combat/sim/hit_windows.h"
#include "combat/sim/movement.h"
#include "combat/sim/timers.h"

namespace hitcheck::combat {
namespace {

void add_condition(const Fight& fight, FighterState& self, const NotifyEffect& effect) {
  double& end = self.condition_ends[ordinal(effect.condition)];
  if (effect.duration > 0) {
    end = fight.now + effect.duration;
  } else if (end <= fight.now + instant) {
    end = infinity;
  }
  fight.note(self, self.cast.request.skill, events::Gained{effect.condition, effect.duration});
}

void run_cue(Fight& fight, FighterState& self, const Cue& cue) {
  const NotifyEffect& effect = cue.effect;
  self.ticked = true;
  const double due = self.montage_start + cue.time / self.cast.play_rate;
  switch (effect.type) {
    case NotifyType::melee:
      return cue.closes ? close_window(fight, self, cue.window)
                        : open_window(fight, self, cue.window);
    case NotifyType::fire:
      return fire(fight, self);
    case NotifyType::end:
      return complete(fight, self, due);
    case NotifyType::state:
      self.action = effect.state;
      fight.note(self, self.cast.request.skill, events::Entered{effect.state});
      if (effect.ends_cast()) cancel(fight, self, "state", due);
      return;
    case NotifyType::condition:
      return add_condition(fight, self, effect);
    case NotifyType::movement:
      if (effect.duration > 0)
        self.slide.emplace(fight.now, effect.duration,
                           Travel{self.stance.transform.axes.x * effect.length});
      return;
    case NotifyType::combo:
      self.combo = cue.closes ? 0 : effect.skill;
      return;
    case NotifyType::turn:
      return turn_toward(fight, self, fight.fighters[self.cast.request.aim].location(),
                         effect.duration);
  }
}

}  // namespace

void advance_montage(Fight& fight, FighterState& self) {
  if (!self.playing) return;
  const Ability& ability = self.ability(self.cast.slot);
  const std::size_t serial = self.cast.serial;
  const double length = ability.length / self.cast.play_rate;
  double time = self.montage_time(fight.now) + instant;
  if (fight.now - self.montage_start + instant >=
      std::max(timer_length(fight, length), 2 * instant))
    time = std::max(
        time, ability.length + (fight.rules.timers == Timers::rounded_down ? 2 * instant : 0));
  while (self.next_cue < ability.cues.size() && ability.cues[self.next_cue].time <= time) {
    run_cue(fight, self, ability.cues[self.next_cue++]);
    if (self.cast.serial != serial) return;  // A follow-up has taken over.
  }
  if (time < ability.length) {
    constexpr double margin = 1e-6;  // Far more than any rounding.
    const double cue =
        self.next_cue < ability.cues.size() ? ability.cues[self.next_cue].time : ability.length;
    self.quiet_until = self.montage_start +
                       std::min(cue / self.cast.play_rate, timer_length(fight, length)) - margin;
    return;
  }
  self.combo = 0;
  if (ability.loops && self.casting) {
    close_windows(fight, self);
    self.montage_start += length;
    self.next_cue = 0;
    return;
  }
  self.playing = false;
  if (!fight.accidents.cancel_keeps_state) self.action = ActionState::normal;
  if (ability.completes) complete(fight, self, self.montage_start + length);
}

}  // namespace hitcheck::combat
