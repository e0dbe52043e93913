#include "melee/sim/truth.h"

#include "core/parallel.h"
#include "hit/time_of_impact.h"

namespace hitcheck::melee {

Truth::Truth(const MeleeInput& input, const TargetBatch& batch,
             std::span<const std::vector<Ticks>> rates, int jobs)
    : cuts_{input.window.low, input.window.high}, runs_(batch.size()) {
  for (const std::vector<Ticks>& phases : rates) {
    for (const Ticks& ticks : phases) {
      if (!ticks.empty())
        cuts_.insert(cuts_.end(), {std::min(ticks.front().time, input.window.high),
                                   std::min(ticks.back().time, input.window.high)});
    }
  }
  std::ranges::sort(cuts_);
  cuts_.erase(std::unique(cuts_.begin() + 1, cuts_.end()), cuts_.end());

  constexpr std::size_t tasks = 16;
  std::vector<std::vector<std::uint32_t>> touched(cuts_.size() - 1);
  std::vector<std::vector<Contact>> entered(tasks);
  parallel_for(tasks, jobs, [&](std::size_t task) {
    Sweeper sweeper(batch, input.hit_box);
    for (std::size_t slice = task; slice < touched.size(); slice += tasks) {
      const std::vector<Contact>& contacts =
          sweeper.sweep({*input.swing, {cuts_[slice], cuts_[slice + 1]}});
      touched[slice].resize(contacts.size());
      std::ranges::transform(contacts, touched[slice].begin(), &Contact::member);
    }
    if (input.min_penetration == 0) return;
    const auto time_at = [&](std::size_t part) {
      return mix(input.window.low, input.window.high, static_cast<double>(part) / tasks);
    };
    entered[task] =
        sweeper.sweep({*input.swing, {time_at(task), time_at(task + 1)}, input.min_penetration});
  });

  for (std::size_t slice = 0; slice < touched.size(); ++slice) {
    for (const std::uint32_t target : touched[slice]) {
      std::vector<Slices>& runs = runs_[target];
      if (runs.empty() || runs.back().last != slice) runs.push_back({slice, slice});
      ++runs.back().last;
    }
  }
  MemberFlags deep(batch.size(), input.min_penetration == 0 ? 1 : 0);
  for (const std::vector<Contact>& contacts : entered) {
    for (const Contact& contact : contacts) deep[contact.member] = 1;
  }
  for (std::size_t target = 0; target < batch.size(); ++target) {
    if (deep[target] != 0 && touches(target)) judged_.push_back(target);
  }
}

Truth::Slices Truth::slices_of(const Ticks& ticks) const {
  if (ticks.empty()) return {};
  const auto cut_at = [&](double time) {
    return static_cast<std::size_t>(std::ranges::lower_bound(cuts_, time) - cuts_.begin());
  };
  return {cut_at(ticks.front().time), cut_at(ticks.back().time)};
}

}  // namespace hitcheck::melee
