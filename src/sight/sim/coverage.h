// Who sees each span of the floor, and when.
#pragma once

#include "sight/sim/input.h"
#include "sight/sim/work.h"

namespace hitcheck::sight {

/// Times are indices into the input's.
struct SpanWatch {
  std::uint32_t times_seen = 0;
  std::uint32_t first = 0;
  std::uint32_t first_by = 0;  ///< The observer.
  std::uint32_t last = 0;
  std::uint32_t longest_gap =
      0;  ///< Between the first and the last, or from then to the next round.

  /// The longest run of times without being seen, of `total`.
  [[nodiscard]] std::uint32_t longest_unseen(std::size_t total) const {
    const auto all = static_cast<std::uint32_t>(total);
    return times_seen == 0 ? all : std::max({first, longest_gap, all - 1 - last});
  }
};

struct Coverage {
  /// By span: how many observers ever see it. With no observers, how many of the sampled eyes.
  std::vector<std::uint32_t> seen_by;
  std::vector<SpanWatch> watches;  ///< By span; empty unless time matters.
  /// By observer, then span: whether it ever sees it. Empty for very many of both.
  std::vector<std::vector<bool>> by_observer;
  std::size_t eyes = 0;
};

Coverage measure_coverage(const SightInput& input, const Floor& floor, const Work& work);

}  // namespace hitcheck::sight
