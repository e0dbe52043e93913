// Exponential search, then bisection.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace hitcheck {

/// A number from 1 to `most` that passes while one less does not, found by doubling and then
/// halving. It is the least if passing is monotonic.
inline std::optional<int> least_passing(int most, const std::function<bool(int)>& passes) {
  int failing = 0;
  int passing = 1;
  while (!passes(passing)) {
    if (passing >= most) return std::nullopt;
    failing = std::exchange(passing, std::min(2 * passing, most));
  }
  while (passing - failing > 1) {
    const int middle = (failing + passing) / 2;
    (passes(middle) ? passing : failing) = middle;
  }
  return passing;
}

}  // namespace hitcheck
