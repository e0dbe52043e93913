// The limit on what a file places. A small file can place one mesh a great many times.
#pragma once

#include <algorithm>

#include <fmt/core.h>

#include "core/findings.h"

namespace hitcheck {

/// What a mesh counts for: three vertices cost as much as a triangle, even if none uses them.
inline double placed_size(std::size_t triangles, std::size_t vertices) {
  const std::size_t size = std::max(triangles, vertices / 3);
  return static_cast<double>(size);
}

/// Throws InputError past the limit. The total is a double because declared counts can overflow.
inline void check_placed_size(const Place& file, double total) {
  constexpr int most_triangles = 20'000'000;
  if (total <= most_triangles) return;
  throw InputError(
      rules::bad_asset, file,
      fmt::format("the file places {:.0f} triangles, and the limit is {}", total, most_triangles),
      "Export only the collision, or a part of the level.");
}

}  // namespace hitcheck
