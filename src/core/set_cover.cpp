// A greedy choice is improved by exchanges, and bounded from below by the dual of the linear
// program. What is left between the two is searched, for as long as a fixed amount of work allows.
#include "core/set_cover.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <queue>

namespace hitcheck {
namespace {

using Sets = std::span<const ElementBits>;
using Choice = std::vector<std::size_t>;

std::size_t gain_of(const ElementBits& set, const ElementBits& covered) {
  std::size_t gain = 0;
  for (std::size_t word = 0; word < set.size(); ++word)
    gain += static_cast<std::size_t>(std::popcount(set[word] & ~covered[word]));
  return gain;
}

std::size_t size_of(const ElementBits& set) {
  return gain_of(set, ElementBits(set.size()));
}

ElementBits joined(ElementBits covered, const ElementBits& set) {
  std::ranges::transform(covered, set, covered.begin(), std::bit_or());
  return covered;
}

/// `left_out` is a position in the choice.
ElementBits union_of(Sets sets, const Choice& chosen, std::size_t left_out = SIZE_MAX) {
  ElementBits covered(sets.front().size());
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    if (i != left_out) covered = joined(std::move(covered), sets[chosen[i]]);
  }
  return covered;
}

template <class Visit>
void for_elements(const ElementBits& set, Visit visit) {
  for (std::size_t word = 0; word < set.size(); ++word) {
    for (std::uint64_t bits = set[word]; bits != 0; bits &= bits - 1)
      visit(64 * word + static_cast<std::size_t>(std::countr_zero(bits)));
  }
}

/// Hands out the set of the highest worth, where no set's worth ever rises.
class BestSets {
 public:
  explicit BestSets(std::size_t count) {
    for (std::size_t set = 0; set < count; ++set) known_.emplace(HUGE_VAL, set);
  }
  template <class Worth>
  std::size_t best(Worth worth) {
    for (;;) {
      const auto [before, set] = known_.top();
      const double now = worth(set);
      if (now >= before) return set;
      known_.pop();
      known_.emplace(now, set);
    }
  }

 private:
  std::priority_queue<std::pair<double, std::size_t>> known_;
};

class CoverSearch {
 public:
  CoverSearch(Sets sets, std::size_t needed) : sets_(sets), needed_(needed) {}

  [[nodiscard]] Choice greedy() const {
    Choice chosen;
    BestSets order(sets_.size());
    for (ElementBits covered(sets_.front().size()); size_of(covered) < needed_;
         covered = joined(covered, sets_[chosen.back()]))
      chosen.push_back(order.best(
          [&](std::size_t set) { return static_cast<double>(gain_of(sets_[set], covered)); }));
    return chosen;
  }

  /// Drops the set that adds least, and exchanges the others one by one until they are enough.
  bool drop_one(Choice& chosen) {
    Choice fewer = chosen;
    std::vector<std::size_t> without(fewer.size());
    for (std::size_t i = 0; i < fewer.size(); ++i) without[i] = size_of(union_of(sets_, fewer, i));
    fewer.erase(fewer.begin() + (std::ranges::max_element(without) - without.begin()));
    std::size_t covered = std::ranges::max(without);
    for (std::size_t turn = 0, idle = 0;
         covered < needed_ && idle < fewer.size() && spend(sets_.size()); ++turn, ++idle) {
      const ElementBits rest = union_of(sets_, fewer, turn % fewer.size());
      const std::size_t base = size_of(rest);
      for (std::size_t set = 0; set < sets_.size(); ++set) {
        const std::size_t total = base + gain_of(sets_[set], rest);
        if (total > covered)
          std::tie(covered, fewer[turn % fewer.size()], idle) = std::tuple(total, set, 0);
      }
    }
    if (covered >= needed_) chosen.swap(fewer);
    return covered >= needed_;
  }

  /// Give each element any weight. Then the lightest `needed` of them, over the heaviest set, is a
  /// bound. The weights are found by making those of the heaviest set lighter, again and again.
  [[nodiscard]] std::size_t lower_bound(const ElementBits& all, std::size_t known) const {
    constexpr int rounds = 16;
    std::vector<double> weights(64 * all.size(), 1);
    const auto weight_of = [&](std::size_t set, double cap) {
      double sum = 0;
      for_elements(sets_[set],
                   [&](std::size_t element) { sum += std::min(weights[element], cap); });
      return sum;
    };
    BestSets order(sets_.size());
    double bound = 0;
    for (int round = 0; round < rounds; ++round) {
      std::vector<double> sorted;
      for_elements(all, [&](std::size_t element) { sorted.push_back(weights[element]); });
      std::ranges::sort(sorted);
      sorted.resize(needed_);
      double heaviest = 0;
      for (std::size_t set = 0; set < sets_.size(); ++set)
        heaviest = std::max(heaviest, weight_of(set, sorted.back()));
      bound = std::max(bound, std::accumulate(sorted.begin(), sorted.end(), 0.0) / heaviest);
      // Elements that need not be covered must not draw all the weight.
      const double cap = sorted.back();
      for (double& weight : weights) weight = std::min(weight, cap);
      for (std::size_t pick = 0; pick < known; ++pick)
        for_elements(sets_[order.best([&](std::size_t set) { return weight_of(set, cap); })],
                     [&](std::size_t element) { weights[element] *= 0.75; });
    }
    return static_cast<std::size_t>(std::ceil(bound - 1e-9));
  }

  /// Whether `more` of the candidates, beside those chosen, are enough. If so, they are added.
  bool complete(Choice& chosen, const ElementBits& covered, std::span<const std::size_t> candidates,
                std::size_t more) {
    const std::size_t have = size_of(covered);
    if (have >= needed_) return true;
    if (more == 0 || !spend(candidates.size() + 8)) return false;
    std::vector<std::pair<std::size_t, std::size_t>> gains;
    gains.reserve(candidates.size());
    for (const std::size_t set : candidates) gains.emplace_back(gain_of(sets_[set], covered), set);
    std::ranges::sort(gains, std::greater());
    Choice order(gains.size());
    std::ranges::transform(gains, order.begin(), [](const auto& one) { return one.second; });
    for (std::size_t i = 0; i < gains.size() && !is_spent(); ++i) {
      std::size_t most = have;
      for (std::size_t next = i; next < std::min(i + more, gains.size()); ++next)
        most += gains[next].first;
      if (most < needed_) return false;
      chosen.push_back(order[i]);
      if (complete(chosen, joined(covered, sets_[order[i]]), std::span(order).subspan(i + 1),
                   more - 1))
        return true;
      chosen.pop_back();
    }
    return false;
  }

  [[nodiscard]] bool is_spent() const { return work_ > most_work; }
  void renew() { work_ = 0; }

 private:
  static constexpr std::size_t most_work = 200'000'000;

  bool spend(std::size_t sets) {
    work_ += sets * (sets_.front().size() + 20);
    return !is_spent();
  }

  Sets sets_;
  std::size_t needed_;
  std::size_t work_ = 0;
};

}  // namespace

SetCover fewest_sets(std::span<const ElementBits> sets, std::size_t needed) {
  if (sets.empty()) return {};
  Choice every(sets.size());
  std::iota(every.begin(), every.end(), 0);
  const ElementBits all = union_of(sets, every);
  needed = std::min(needed, size_of(all));
  if (needed == 0) return {};
  CoverSearch search(sets, needed);
  SetCover cover{search.greedy()};
  cover.at_least = search.lower_bound(all, cover.chosen.size());
  while (cover.chosen.size() > cover.at_least && search.drop_one(cover.chosen)) {
  }
  search.renew();
  while (cover.at_least < cover.chosen.size() && !search.is_spent()) {
    Choice chosen;
    if (search.complete(chosen, ElementBits(all.size()), every, cover.at_least)) {
      cover.chosen = chosen;
    } else if (!search.is_spent()) {
      ++cover.at_least;
    }
  }
  cover.covered = size_of(union_of(sets, cover.chosen));
  return cover;
}

}  // namespace hitcheck
