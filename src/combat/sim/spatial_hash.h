// A spatial hash on a uniform grid: who is near a place, in time that does not grow with the
// number of fighters.
#pragma once

#include <cstdint>
#include <vector>

#include "geometry/extent.h"

namespace hitcheck::combat {

class SpatialHash {
 public:
  explicit SpatialHash(std::size_t count);

  void move(std::size_t member, Vec2 place);

  /// The members inside `area`, in order. Valid until the next call.
  const std::vector<std::size_t>& within(const Rect& area);

 private:
  struct Cell {
    std::int64_t x = 0;
    std::int64_t y = 0;
    bool operator==(const Cell&) const = default;
  };
  static Cell cell_at(Vec2 place);
  std::vector<std::size_t>& bucket_of(Cell cell);

  std::vector<Vec2> places_;
  std::vector<Cell> cells_;
  std::vector<std::vector<std::size_t>> buckets_;  // Cells, hashed.
  std::vector<std::size_t> found_;
};

}  // namespace hitcheck::combat
