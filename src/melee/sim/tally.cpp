#include "melee/sim/tally.h"

#include <atomic>
#include <bit>
#include <mutex>

#include "core/parallel.h"
#include "hit/step_tracer.h"

namespace hitcheck::melee {
namespace {

/// Whether the verdict is wrong for a count decides only whether this is counted, not which it is.
int Tally::*fault_of(const Truth* truth, std::size_t target, Truth::Slices ticked,
                     bool chord_hits) {
  if (truth != nullptr && !truth->touches(target)) return &Tally::ghosts;
  if (truth != nullptr && !truth->touches(target, ticked)) return &Tally::window;
  return chord_hits ? &Tally::gap : &Tally::chord;
}

void add_phase(Tallies& tallies, const TargetBatch& batch, const StepTracer& tracer,
               const MemberFlags& touched, const Truth* truth, const Ticks& ticks,
               std::vector<Excuse>* excuses) {
  const Truth::Slices ticked = truth == nullptr ? Truth::Slices() : truth->slices_of(ticks);
  for (std::size_t member = 0; member < batch.size(); ++member) {
    StepTracer::CountSet wrong =
        tracer.hits(member) ^ (touched[member] != 0 ? tracer.all_counts() : 0);
    const bool may_excuse = excuses != nullptr && touched[member] != 0 && !tracer.tick_hits(member);
    if (wrong == 0 && !may_excuse) continue;
    const auto fault =
        fault_of(truth, batch.target_index(member), ticked, tracer.chord_hits(member));
    if (may_excuse && fault != &Tally::gap) excuses->push_back({batch.target_index(member), fault});
    for (; wrong != 0; wrong &= wrong - 1)
      ++(tallies[static_cast<std::size_t>(std::countr_zero(wrong))][member].*fault);
  }
}

void add_tallies(Tallies& sum, const Tallies& part) {
  for (std::size_t count = 0; count < sum.size(); ++count) {
    for (std::size_t member = 0; member < sum[count].size(); ++member) {
      for (const auto kind : {&Tally::window, &Tally::chord, &Tally::gap, &Tally::ghosts})
        sum[count][member].*kind += part[count][member].*kind;
    }
  }
}

}  // namespace

Tallies tally_phases(const TargetBatch& batch, const HitBox& hit_box, std::span<const Ticks> phases,
                     std::span<const int> counts, const Truth* truth, int jobs, Excuses* excuses) {
  if (excuses != nullptr) excuses->assign(phases.size(), {});
  MemberFlags touched(batch.size());
  MemberFlags without_cause(batch.size());
  for (std::size_t member = 0; member < batch.size(); ++member) {
    touched[member] = truth == nullptr || truth->touches(batch.target_index(member)) ? 1 : 0;
    without_cause[member] = truth == nullptr || touched[member] == 0 ? 1 : 0;
  }
  Tallies sum;
  std::mutex summing;
  std::atomic<std::size_t> next = 0;
  // Whole numbers add up alike in any order, so it does not matter who takes which phase.
  parallel_for(static_cast<std::size_t>(batch.size() < 50 ? 1 : jobs), jobs,
               [&](std::size_t /*worker*/) {
                 Tallies tallies(counts.size(), std::vector<Tally>(batch.size()));
                 StepTracer tracer(batch, hit_box, counts, without_cause);
                 for (std::size_t phase = next++; phase < phases.size(); phase = next++) {
                   tracer.play(phases[phase]);
                   add_phase(tallies, batch, tracer, touched, truth, phases[phase],
                             excuses == nullptr ? nullptr : &(*excuses)[phase]);
                 }
                 const std::scoped_lock lock(summing);
                 if (sum.empty()) {
                   sum = std::move(tallies);
                 } else {
                   add_tallies(sum, tallies);
                 }
               });
  return sum;
}

}  // namespace hitcheck::melee
