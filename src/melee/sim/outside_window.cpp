#include "melee/sim/outside_window.h"

#include "hit/time_of_impact.h"
#include "model/swing_guess.h"

namespace hitcheck::melee {

std::vector<std::optional<double>> contacts_outside_window(const MeleeInput& input,
                                                           const TargetBatch& batch,
                                                           const Truth& truth) {
  std::vector<std::optional<double>> times(batch.size());
  Interval span = input.span;
  if (input.reach_map) {
    const std::vector<Burst> bursts = fastest_bursts(*input.local_swing, 1, span);
    if (bursts.empty() || input.window.size() == 0) return times;
    span = bursts.front().window;
  }
  Sweeper sweeper(batch, input.hit_box);
  for (const Interval part : {Interval{span.low, std::min(input.window.low, span.high)},
                              Interval{std::max(input.window.high, span.low), span.high}}) {
    if (part.size() <= 0 || !can_follow(input.hit_box, *input.swing, part)) continue;
    for (std::size_t target = 0; target < batch.size(); ++target)
      sweeper.ignored()[target] = static_cast<std::uint8_t>(truth.touches(target) || times[target]);
    for (const Contact& contact : sweeper.sweep({*input.swing, part, input.min_penetration})) {
      times[contact.member] = input.reach_map
                                  ? contact.time
                                  : time_of_impact(batch, contact.member, input.hit_box,
                                                   *input.swing, {part.low, contact.time})
                                        .time;
    }
  }
  return times;
}

}  // namespace hitcheck::melee
