// Sweep and prune: a broad phase for many rectangles at once.
#pragma once

#include <cstdint>
#include <vector>

#include "geometry/extent.h"

namespace hitcheck {

struct IndexPair {
  std::uint32_t first = 0;  ///< The lower.
  std::uint32_t second = 0;
};

/// Each pair that overlaps or touches, once, with neighbours near each other in the list. Empty
/// rectangles are in none. Stops soon after it has found more than `most`.
std::vector<IndexPair> overlapping_pairs(std::span<const Rect> rects, std::size_t most);

}  // namespace hitcheck
