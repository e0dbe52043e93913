#include "combat/sim/spatial_hash.h"

#include <bit>
#include <numeric>

namespace hitcheck::combat {

SpatialHash::SpatialHash(std::size_t count)
    : places_(count), cells_(count), buckets_(std::bit_ceil(2 * count)) {
  std::vector<std::size_t>& all = bucket_of({});
  all.resize(count);
  std::iota(all.begin(), all.end(), 0);
}

SpatialHash::Cell SpatialHash::cell_at(Vec2 place) {
  const auto index = [](double at) {
    return static_cast<std::int64_t>(std::floor(std::clamp(at, -1e11, 1e11) / 512));
  };
  return {index(place.x), index(place.y)};
}

std::vector<std::size_t>& SpatialHash::bucket_of(Cell cell) {
  return buckets_[static_cast<std::size_t>(cell.x * 73'856'093 + cell.y * 19'349'663) &
                  (buckets_.size() - 1)];
}

void SpatialHash::move(std::size_t member, Vec2 place) {
  places_[member] = place;
  const Cell cell = cell_at(place);
  if (cell == cells_[member]) return;
  std::erase(bucket_of(cells_[member]), member);
  bucket_of(cell).push_back(member);
  cells_[member] = cell;
}

const std::vector<std::size_t>& SpatialHash::within(const Rect& area) {
  found_.clear();
  const auto consider = [&](std::size_t member) {
    if (area.holds({places_[member], places_[member]})) found_.push_back(member);
  };
  constexpr std::size_t few = 4;
  const Cell low = places_.size() <= few ? Cell() : cell_at(area.low);
  const Cell high = places_.size() <= few ? Cell{few, few} : cell_at(area.high);
  if (static_cast<std::size_t>((high.x - low.x + 1) * (high.y - low.y + 1)) >= places_.size() / 2) {
    for (std::size_t member = 0; member < places_.size(); ++member) consider(member);
    return found_;
  }
  for (Cell cell = low; cell.x <= high.x; ++cell.x) {
    for (cell.y = low.y; cell.y <= high.y; ++cell.y) {
      for (const std::size_t member : bucket_of(cell)) {
        if (cells_[member] == cell) consider(member);
      }
    }
  }
  std::ranges::sort(found_);
  return found_;
}

}  // namespace hitcheck::combat
