#include "combat/sim/fight.h"

#include "combat/sim/casting.h"
#include "combat/sim/death.h"
#include "combat/sim/effects.h"
#include "combat/sim/hit_windows.h"
#include "combat/sim/movement.h"
#include "combat/sim/replication.h"
#include "combat/sim/shots.h"
#include "combat/sim/tactics.h"
#include "combat/sim/timeline.h"
#include "combat/sim/vitals.h"

namespace hitcheck::combat {
namespace {

void run_timers(Fight& fight, FighterState& self) {
  if (self.hit_stop_ends <= fight.real + instant) {
    self.hit_stop_ends = infinity;
    fight.slowed = false;
  }
  if (self.client) update_client(fight, self);
  if (!self.alive || fight.result.time_to_kill) return;

  if (self.stamina + instant < self.wants_stamina && !self.casting)
    self.score[Metric::starved_time] += fight.step;
  regenerate(fight, self);
  if (!self.effects.empty()) run_effects(fight, self);
}

/// A fighter whose cast ends may start the next in the same tick, and a short one may end too.
void play_montages(Fight& fight, FighterState& self) {
  constexpr int most_casts = 1000;
  for (int casts = 0; self.playing && casts < most_casts; ++casts) {
    const bool was_casting = self.casting;
    const std::size_t serial = self.cast.serial;
    const double started = self.montage_start;
    advance_montage(fight, self);
    if (was_casting && !self.casting && !self.client) act(fight, self);
    if (self.cast.serial == serial || self.montage_start <= started) return;
  }
}

void make_requests(Fight& fight, FighterState& self) {
  if (!self.casting || self.client || self.is.tactic == Tactic::bag || !self.is.script.empty())
    act(fight, self);
  if (self.client) serve_requests(fight, self);
}

void land_hits(Fight& fight, FighterState& self) {
  if (!self.windows.empty()) test_windows(fight, self);
  if (!self.emissions.empty() || !self.projectiles.empty()) advance_shots(fight, self);
}

/// Most ticks have nothing to do for most fighters, so a stage is entered only where it has.
void run_tick(Fight& fight) {
  for (FighterState* self : fight.order) run_timers(fight, *self);
  for (FighterState* self : fight.order) make_requests(fight, *self);
  for (FighterState* self : fight.order) {
    if (fight.now >= self->quiet_until) play_montages(fight, *self);
  }
  for (FighterState* self : fight.order) {
    if (self->turn || self->slide || self->speed != 0 || self->wanted_step != Vec2())
      move_fighter(fight, *self);
  }
  for (FighterState* self : fight.order) land_hits(fight, *self);
  if (fight.has_dying) bury_dying(fight);
  for (FighterState* self : fight.order) {
    if (self->is_interrupted) interrupt(fight, *self, "stagger");
  }
  if (!fight.setup.network) return;
  for (FighterState& self : fight.fighters) {
    if (self.client) replicate(fight, self);
  }
}

/// Whether nothing is left to happen.
bool is_over(const Fight& fight) {
  return fight.result.time_to_kill && !fight.slowed &&
         std::ranges::all_of(fight.fighters, [](const FighterState& self) {
           return !self.playing && !self.slide && !self.turn && !self.client &&
                  self.emissions.empty() && self.projectiles.empty() && self.wants_stamina == 0 &&
                  self.next_order == self.is.script.size();
         });
}

/// The last frame is cut short, so that the fight lasts exactly its duration.
void advance_clock(Fight& fight) {
  const FightSetup& setup = fight.setup;
  const double scale = fight.slowed ? fight.rules.hit_stop_scale : 1;
  const double frame =
      (setup.jitter > 0 ? 1 + fight.frames.uniform(-setup.jitter, setup.jitter) : 1) / setup.fps;
  const double left = setup.duration - fight.now;
  fight.step = is_over(fight) ? left : std::min(frame * scale, left);
  fight.real_step = fight.step / scale;
  fight.now += fight.step;
  fight.real += fight.real_step;
  ++fight.tick;
}

void sample_tracks(const Fight& fight, Recording& recording) {
  constexpr double samples = 4000;
  recording.tracks.resize(fight.fighters.size());
  const std::vector<Sample>& first = recording.tracks.front();
  if (!first.empty() && fight.now < std::min(first.back().time + fight.setup.duration / samples,
                                             fight.setup.duration - instant))
    return;
  for (const FighterState& self : fight.fighters)
    recording.tracks[self.index].push_back(
        {fight.now, self.location().xy(), self.hp, self.stamina});
}

Score final_score(const Fight& fight, FighterState& self) {
  const auto mean = [](Mean values) {
    return values.count > 0 ? values.sum / values.count : std::numeric_limits<double>::quiet_NaN();
  };
  Score score = std::move(self.score);
  score[Metric::hp] = self.hp;
  score[Metric::stamina] = self.stamina;
  score[Metric::x] = self.location().x;
  score[Metric::y] = self.location().y;
  score[Metric::damage_per_second] =
      score[Metric::damage_dealt] /
      std::max(fight.result.time_to_kill.value_or(fight.setup.duration), 1 / fight.setup.fps);
  score[Metric::input_to_hit] = mean(self.input_to_hit);
  score[Metric::input_to_montage] = mean(self.input_to_montage);
  for (const Stack& stack : self.items) score.items.push_back(stack.count);
  score.resources = std::move(self.resources);
  return score;
}

}  // namespace

FightResult play(const FightSetup& setup, std::uint64_t seed, std::size_t iteration,
                 PoseCache& poses, Recording* recording) {
  Fight fight(setup, Random(seed, iteration).bits(), poses, recording);
  for (FighterState& self : fight.fighters) {
    if (!self.is.weapons.empty()) select_weapon(fight, self, self.is.weapons.front());
    if (self.is.remote && setup.network) connect(self, *setup.network);
  }
  for (;; advance_clock(fight)) {
    run_tick(fight);
    if (recording != nullptr) sample_tracks(fight, *recording);
    if (fight.now + instant >= setup.duration) break;
  }
  for (FighterState& self : fight.fighters) fight.result.scores.push_back(final_score(fight, self));
  return std::move(fight.result);
}

}  // namespace hitcheck::combat
