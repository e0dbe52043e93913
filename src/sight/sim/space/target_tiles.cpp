// The triangles that hid the last few tiles are tried first. What they leave in sight is put to
// every triangle in the shaft from the eye to the tile, nearest first, until nothing is left.
#include "sight/sim/space/target_tiles.h"

#include <bit>

#include "core/parallel.h"
#include "sight/sim/space/shadow.h"

namespace hitcheck::sight {
namespace {

using Tile = TargetTiles::Tile;
using PointSet = std::uint64_t;  // One bit for each point of a tile.

constexpr std::size_t tile_side = 8;
constexpr std::size_t block_side = 4 * tile_side;

Tile tile_of(const Floor& floor, std::span<const SpanId> spans, double height) {
  std::array<Vec3, TargetTiles::tile_size> points;
  for (std::size_t i = 0; i < spans.size(); ++i)
    points[i] = floor.point(spans[i]) + Vec3{0, 0, height};
  const Aabb bounds = bounds_of(std::span(points).first(spans.size()));
  Tile tile{bounds.centre(), (bounds.high - bounds.low) / 2, spans.size()};
  for (std::size_t i = 0; i < spans.size(); ++i) {
    const Vec3 offset = points[i] - tile.centre;
    tile.x[i] = static_cast<float>(offset.x);
    tile.y[i] = static_cast<float>(offset.y);
    tile.z[i] = static_cast<float>(offset.z);
    tile.spans[i] = spans[i];
  }
  return tile;
}

/// One for each storey of the square that starts at this column and row.
void add_tiles(const Floor& floor, std::size_t column, std::size_t row, double height,
               std::vector<Tile>& tiles) {
  constexpr double storey_gap = 100;
  const Grid& grid = floor.grid;
  if (column >= grid.columns) return;
  std::vector<SpanId> spans;
  for (std::size_t y = row; y < std::min(row + tile_side, grid.rows); ++y) {
    for (SpanId span = floor.first[y * grid.columns + column];
         span < floor.first[y * grid.columns + std::min(column + tile_side, grid.columns)]; ++span)
      spans.push_back(span);
  }
  const auto z_of = [&](SpanId span) { return floor.spans[span].z; };
  std::ranges::sort(spans, {}, [&](SpanId span) { return std::pair(z_of(span), span); });
  for (std::size_t first = 0, last = 1; first < spans.size(); first = last++) {
    while (last < spans.size() && last - first < TargetTiles::tile_size &&
           z_of(spans[last]) - z_of(spans[last - 1]) < storey_gap)
      ++last;
    tiles.push_back(tile_of(floor, std::span(spans).subspan(first, last - first), height));
  }
}

/// The points whose offset from the tile's centre gives `normal` at least `least`.
PointSet points_beyond(const Tile& tile, Vec3 normal, double least) {
  static constexpr auto bits = [] {
    std::array<std::uint32_t, 32> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = 1U << i;
    return all;
  }();
  const double scale = 1 / largest_component(normal);
  const auto x = static_cast<float>(normal.x * scale);
  const auto y = static_cast<float>(normal.y * scale);
  const auto z = static_cast<float>(normal.z * scale);
  const auto limit = static_cast<float>(least * scale);
  PointSet points = 0;
  for (std::size_t first = 0; first < tile.count; first += bits.size()) {
    std::uint32_t half = 0;
    for (std::size_t i = 0; i < bits.size(); ++i) {
      const float along = tile.x[first + i] * x + tile.y[first + i] * y + tile.z[first + i] * z;
      half |= bits[i] & (0U - static_cast<std::uint32_t>(along >= limit));
    }
    points |= PointSet{half} << first;
  }
  return points;
}

/// A box, as an eye sees it.
struct SeenBox {
  Vec3 offset;
  Vec3 half;
  double slack;    // So that no point slips between two neighbouring triangles.
  double stretch;  // A line stops 0.01 cm short of its target.

  SeenBox(Vec3 eye, Vec3 centre, Vec3 half_size)
      : offset(centre - eye),
        half(half_size),
        slack(1e-7 + 1e-6 * largest_component(half)),
        stretch(1 + 0.01 / std::max({length(offset), length(half), 0.02})) {}

  /// How far a point must lie from the centre, along a plane's normal, to be on its inner side; and
  /// how far any can.
  [[nodiscard]] std::pair<double, double> against(const Shadow& shadow, std::size_t plane) const {
    const Vec3 normal = plane < 3 ? shadow.sides[plane] : shadow.back;
    const Vec3 sizes = absolute(normal);
    const double least =
        plane < 3 ? -slack * (sizes.x + sizes.y + sizes.z) : shadow.depth * stretch;
    return {least - dot(normal, offset), dot(sizes, half)};
  }

  [[nodiscard]] bool lies_in(const Shadow& shadow) const {
    for (std::size_t plane = 0; plane < 4; ++plane) {
      if (const auto [least, reach] = against(shadow, plane); least > -reach) return false;
    }
    return true;
  }
};

/// Those of `among` that are in the shadow.
PointSet points_in(const Shadow& shadow, const Tile& tile, const SeenBox& box, PointSet among) {
  std::array<std::pair<double, double>, 4> planes;
  for (std::size_t plane = 0; plane < 4; ++plane) {
    planes[plane] = box.against(shadow, plane);
    if (planes[plane].first > planes[plane].second) return 0;
  }
  for (std::size_t plane = 0; plane < 4 && among != 0; ++plane) {
    if (const auto [least, reach] = planes[plane]; least > -reach)
      among &= points_beyond(tile, plane < 3 ? shadow.sides[plane] : shadow.back, least);
  }
  return among;
}

template <class Keep>
PointSet points_where(const Tile& tile, PointSet among, Keep keep) {
  PointSet kept = 0;
  for (; among != 0; among &= among - 1) {
    const auto i = static_cast<std::size_t>(std::countr_zero(among));
    if (keep(tile.centre + Vec3{tile.x[i], tile.y[i], tile.z[i]})) kept |= PointSet{1} << i;
  }
  return kept;
}

class TileLooker {
 public:
  TileLooker(const World& world, const FieldOfView& field)
      : world_(world), field_(field), eye_(field.eye()) {}

  [[nodiscard]] bool may_see(const Aabb& bounds) const {
    const Vec3 half = (bounds.high - bounds.low) / 2;
    if (field_.margin(bounds.centre()) > length(half)) return false;
    const SeenBox box(eye_, bounds.centre(), half);
    return std::ranges::none_of(recent_, [&](const Shadow& shadow) { return box.lies_in(shadow); });
  }

  PointSet seen_in(const Tile& tile) {
    PointSet left = in_field(tile);
    const SeenBox box(eye_, tile.centre, tile.half);
    for (auto shadow = recent_.begin(); shadow != recent_.end() && left != 0; ++shadow) {
      const PointSet hidden = points_in(*shadow, tile, box, left);
      if (hidden != 0) std::rotate(recent_.begin(), shadow, shadow + 1);
      left ^= hidden;
    }
    if (left == 0) return left;
    world_.part_tree().in_shaft(eye_, {box.offset - box.half, box.offset + box.half}, 1,
                                [&](std::size_t part) {
                                  left ^= hidden_by(part, tile, box, left);
                                  return left == 0 ? -1.0 : 1.0;
                                });
    return left;
  }

 private:
  [[nodiscard]] PointSet in_field(const Tile& tile) const {
    const PointSet all = ~PointSet{0} >> (TargetTiles::tile_size - tile.count);
    const double margin = field_.margin(tile.centre);
    if (std::abs(margin) > length(tile.half)) return margin < 0 ? all : 0;
    return points_where(tile, all, [&](Vec3 point) { return field_.margin(point) <= 0; });
  }

  PointSet hidden_by(std::size_t part, const Tile& tile, const SeenBox& box, PointSet among) {
    constexpr std::size_t most_recent = 8;
    if (part >= world_.faces().size()) {
      return points_where(tile, among,
                          [&](Vec3 point) { return hides(world_.round_of(part), eye_, point); });
    }
    const Shadow shadow(eye_, world_.faces()[part].triangle);
    const PointSet hidden = shadow.depth == 0 ? 0 : points_in(shadow, tile, box, among);
    if (hidden == 0) return hidden;
    if (recent_.size() == most_recent) recent_.pop_back();
    recent_.insert(recent_.begin(), shadow);
    return hidden;
  }

  const World& world_;
  const FieldOfView& field_;
  Vec3 eye_;
  std::vector<Shadow> recent_;  // The one that was last of use comes first.
};

}  // namespace

// Blocks and tiles are taken to and fro, so that each lies beside the one before.
TargetTiles::TargetTiles(const Floor& floor, double height, int jobs) {
  const std::size_t across = (floor.grid.columns + block_side - 1) / block_side;
  blocks_.resize(across * ((floor.grid.rows + block_side - 1) / block_side));
  const auto place_of = [](std::size_t index, std::size_t width) {
    const std::size_t row = index / width;
    return std::pair(row % 2 == 0 ? index % width : width - 1 - index % width, row);
  };
  parallel_for(blocks_.size(), jobs, [&](std::size_t index) {
    constexpr std::size_t squares = block_side / tile_side;
    Block& block = blocks_[index];
    const auto [column, row] = place_of(index, across);
    for (std::size_t square = 0; square < squares * squares; ++square) {
      const auto [x, y] = place_of(square, squares);
      add_tiles(floor, column * block_side + x * tile_side, row * block_side + y * tile_side,
                height, block.tiles);
    }
    block.tiles.shrink_to_fit();
    for (const Tile& tile : block.tiles)
      block.bounds.add(Aabb{tile.centre - tile.half, tile.centre + tile.half});
  });
  std::erase_if(blocks_, [](const Block& block) { return block.tiles.empty(); });
}

void TargetTiles::find_seen(const World& world, const FieldOfView& field,
                            std::vector<SpanId>& seen) const {
  TileLooker looker(world, field);
  for (const Block& block : blocks_) {
    if (!looker.may_see(block.bounds)) continue;
    for (const Tile& tile : block.tiles) {
      PointSet points = looker.seen_in(tile);
      if (points == ~PointSet{0}) {
        seen.insert(seen.end(), tile.spans.begin(), tile.spans.end());
        continue;
      }
      for (; points != 0; points &= points - 1)
        seen.push_back(tile.spans[static_cast<std::size_t>(std::countr_zero(points))]);
    }
  }
}

}  // namespace hitcheck::sight
