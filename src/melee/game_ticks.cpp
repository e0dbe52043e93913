// Only chords that touch the target are sampled at all, and on those a pose's gap tells how many
// of the next poses cannot hit either. The verdicts are those of testing every pose.
#include "melee/game_ticks.h"

#include "melee/contact.h"
#include "physics/convex_distance.h"

namespace hitcheck::melee {
namespace {

bool hits(const Probe& probe, const Pose& pose, double gap) {
  return gap <= touching && !is_void(probe.hit_box(), pose);
}

/// Tests the poses at 1/count to 1 that do not come before `from`.
bool any_step_hits(const Probe& probe, const Chord& chord, double from, int count) {
  const double stride = probe.speed(chord.pace_from(0)) / count;
  for (int step = std::max(static_cast<int>(from * count), 1); step <= count;) {
    const Pose pose = chord.at(1.0 * step / count);
    const double gap = probe.gap(pose);
    if (hits(probe, pose, gap)) return true;
    step += stride > 0
                ? static_cast<int>(std::clamp((gap - touching) / stride, 0.0, 1.0 * count)) + 1
                : count;
  }
  return false;
}

}  // namespace

Ticks ticks_of(const Swing& swing, Interval window, double fps, double phase) {
  Ticks ticks{.time = {window.low + phase / fps, window.low}};
  for (int frame = 0;; ++frame) {
    const double time = window.low + (phase + frame) / fps;
    if (time > window.high + 1e-12) return ticks;
    ticks.time.high = time;
    ticks.poses.push_back(swing.at(time));
  }
}

Playback play(const Probe& probe, const Ticks& ticks, std::span<const int> step_counts) {
  // Every step count tests the ticks' own poses.
  const auto own_pose_hits = [&](const Pose& pose) { return hits(probe, pose, probe.gap(pose)); };
  const bool always = std::ranges::any_of(ticks.poses, own_pose_hits);
  Playback playback{std::vector<bool>(step_counts.size(), always), always};
  for (std::size_t tick = 1; !always && tick < ticks.poses.size(); ++tick) {
    const Chord chord(ticks.poses[tick - 1], ticks.poses[tick]);
    const auto contact = first_contact(probe, chord, chord.own_time());
    if (!contact) continue;
    playback.chord_hits = true;
    for (std::size_t i = 0; i < step_counts.size(); ++i) {
      if (!playback.hits[i])
        playback.hits[i] = any_step_hits(probe, chord, *contact, poses_per_tick(step_counts[i]));
    }
  }
  return playback;
}

}  // namespace hitcheck::melee
