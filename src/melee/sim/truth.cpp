#include "melee/sim/truth.h"

#include "core/parallel.h"
#include "hit/time_of_impact.h"

namespace hitcheck::melee {

MemberFlags entered_by(const MeleeInput& input, const Setup& setup, const TargetBatch& batch,
                       int jobs) {
  constexpr std::size_t parts = 4;
  std::vector<std::vector<Contact>> contacts(parts);
  const auto time_at = [&](std::size_t part) {
    return mix(setup.window.low, setup.window.high, static_cast<double>(part) / parts);
  };
  parallel_for(parts, jobs, [&](std::size_t part) {
    contacts[part] =
        Sweeper(batch, setup.hit_box)
            .sweep({*input.swing, {time_at(part), time_at(part + 1)}, input.min_penetration});
  });
  MemberFlags entered(batch.size());
  for (const std::vector<Contact>& some : contacts) {
    for (const Contact& contact : some) entered[contact.member] = 1;
  }
  return entered;
}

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
  parallel_for(tasks, jobs, [&](std::size_t task) {
    Sweeper sweeper(batch, input.hit_box);
    for (std::size_t slice = task; slice < touched.size(); slice += tasks) {
      const std::vector<Contact>& contacts =
          sweeper.sweep({*input.swing, {cuts_[slice], cuts_[slice + 1]}});
      touched[slice].resize(contacts.size());
      std::ranges::transform(contacts, touched[slice].begin(), &Contact::member);
    }
  });

  for (std::size_t slice = 0; slice < touched.size(); ++slice) {
    for (const std::uint32_t target : touched[slice]) {
      std::vector<Slices>& runs = runs_[target];
      if (runs.empty() || runs.back().last != slice) runs.push_back({slice, slice});
      ++runs.back().last;
    }
  }
  const MemberFlags deep = input.min_penetration == 0 && !input.has_margin()
                               ? MemberFlags(batch.size(), 1)
                               : entered_by(input, input.meant(), batch, jobs);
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
