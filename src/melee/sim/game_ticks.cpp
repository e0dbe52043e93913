#include "melee/sim/game_ticks.h"

#include "core/random.h"

namespace hitcheck::melee {
namespace {

/// A server that updates the pose less often keeps the last one, while the body still moves.
Pose pose_seen(const MeleeInput& input, double time, double update_phase) {
  const auto rate = input.conditions.pose_rate;
  if (!rate) return input.swing->at(time);
  const double updated = *rate == 0
                             ? input.local_swing->own_time().low
                             : (std::floor(time * *rate - update_phase) + update_phase) / *rate;
  const Pose pose = input.local_swing->at(updated);
  return input.attacker ? carried(pose, input.attacker->at(time)) : pose;
}

}  // namespace

Ticks ticks_of(const MeleeInput& input, const Setup& setup, int phase) {
  const Conditions& conditions = input.conditions;
  Random random(conditions.seed, static_cast<std::uint64_t>(phase));
  const double share = (phase + 0.5) / input.phases;
  const double first = setup.window.low + share / setup.fps;
  // Poses are updated on ticks, so one update falls just before a tick of this or an earlier frame.
  const double rate = conditions.pose_rate.value_or(0);
  const double frames_since =
      rate > 0 ? std::floor(random.uniform(0, std::max(setup.fps / rate, 1.0))) : 0;
  const double update_phase = (first - frames_since / setup.fps) * rate - 1e-9;

  Ticks ticks;
  double drift = 0;  // In frames.
  for (int frame = 0;; ++frame) {
    const double time = setup.window.low + (share + frame + drift) / setup.fps;
    const bool late = time > setup.window.high + 1e-12;
    if (!late || conditions.late_tick || setup.window.size() == 0)
      ticks.push_back({time, pose_seen(input, time, update_phase)});
    if (late) return ticks;
    drift += random.uniform(-conditions.jitter, conditions.jitter);
    if (random.uniform() < conditions.hitch_chance) drift += conditions.hitch * setup.fps;
  }
}

std::vector<Ticks> every_phase(const MeleeInput& input, const Setup& setup) {
  std::vector<Ticks> phases(static_cast<std::size_t>(input.phases));
  for (std::size_t phase = 0; phase < phases.size(); ++phase)
    phases[phase] = ticks_of(input, setup, static_cast<int>(phase));
  return phases;
}

double checks_per_swing(std::span<const Ticks> phases, int steps) {
  double checks = 0;
  for (const Ticks& ticks : phases)
    checks += ticks.empty() ? 0 : 1 + static_cast<double>(ticks.size() - 1) * poses_per_tick(steps);
  return checks / static_cast<double>(phases.size());
}

}  // namespace hitcheck::melee
