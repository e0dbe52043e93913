// The fewest sets that hold enough elements between them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace hitcheck {

/// A bit for each element. All sets of one problem have as many words.
using ElementBits = std::vector<std::uint64_t>;

struct SetCover {
  std::vector<std::size_t> chosen;
  std::size_t at_least = 0;  ///< No fewer can do.
  std::size_t covered = 0;
};

/// If all sets together hold fewer than `needed`, it covers all that they hold.
SetCover fewest_sets(std::span<const ElementBits> sets, std::size_t needed);

}  // namespace hitcheck
