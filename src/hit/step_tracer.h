// The game's hits on a batch of targets in one window, for several interpolation step counts at
// once.
#pragma once

#include "hit/tick.h"
#include "hit/time_of_impact.h"

namespace hitcheck {

class StepTracer {
 public:
  /// Bit i stands for the step count with index i, so there can be 64.
  using CountSet = std::uint64_t;

  /// `chord_hits` is not asked of the members that are flagged in `rough`, which saves time.
  StepTracer(const TargetBatch& batch, const HitBox& hit_box, std::span<const int> step_counts,
             MemberFlags rough = {});

  /// The verdicts are those of testing every pose against every member. Each counts once.
  void play(const Ticks& ticks);

  [[nodiscard]] CountSet all_counts() const { return all_; }
  [[nodiscard]] CountSet hits(std::size_t member) const { return hits_[member]; }
  [[nodiscard]] bool tick_hits(std::size_t member) const {
    return hits_[member] != 0 && on_chord_[member] == 0;
  }
  /// Whether blending continuously between the ticks would hit a member that no tick does.
  [[nodiscard]] bool chord_hits(std::size_t member) const { return on_chord_[member] != 0; }

 private:
  void test_tick(const Tick& tick);
  void test_chord(const Tick& from, const Tick& to);
  void test_steps(const Chord& chord, double time, std::span<const Contact> contacts,
                  std::size_t index);

  const TargetBatch& batch_;
  const HitBox& hit_box_;
  std::span<const int> counts_;
  CountSet all_;
  std::vector<CountSet> hits_;
  MemberFlags rough_;
  double shortest_step_;
  MemberFlags on_chord_;
  std::vector<Contact> deepest_;  // By member, of those that were seen on this chord.
  Sweeper sweeper_;
  Candidates candidates_;
};

}  // namespace hitcheck
