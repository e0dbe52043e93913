// A region is filled row by row, between the points at which its outline crosses the row's centres.
#include "sight/sim/plane/visible_floor.h"

#include "geometry/trig.h"

namespace hitcheck::sight {
namespace {

class RowCrossings {
 public:
  RowCrossings(const Grid& grid, Vec2 eye)
      : grid_(grid), first_(grid.origin + Vec2{grid.cell, grid.cell} / 2 - eye) {}

  void add_region(const StarRegion& region) {
    Vec2 last = region.back().limit.point_at(4);
    for (const auto& [from, to, limit] : region) {
      add_line(last, limit.point_at(from));
      last = limit.point_at(to);
      if (limit.is_wall()) {
        add_line(limit.point_at(from), last);
        continue;
      }
      // An arc turns back at its top and at its bottom.
      for (const Interval part : {Interval{0, 1}, Interval{1, 3}, Interval{3, 4}}) {
        if (std::max(from, part.low) >= std::min(to, part.high)) continue;
        const double side = part.low == 1 ? -1 : 1;
        add(limit.point_at(std::max(from, part.low)).y, limit.point_at(std::min(to, part.high)).y,
            [side, radius = limit.radius](double y) {
              return side * std::sqrt(std::max(radius * radius - y * y, 0.0));
            });
      }
    }
    std::ranges::sort(cells_);
  }

  /// In pairs: the first cell inside, and the first after it that is not.
  [[nodiscard]] const std::vector<std::size_t>& cells() const { return cells_; }

 private:
  [[nodiscard]] std::size_t first_from(double offset, std::size_t count) const {
    return static_cast<std::size_t>(
        std::clamp(std::ceil(offset / grid_.cell), 0.0, static_cast<double>(count)));
  }

  template <class XAt>
  void add(double from_y, double to_y, XAt x_at) {
    const std::size_t end = first_from(std::max(from_y, to_y) - first_.y, grid_.rows);
    for (std::size_t row = first_from(std::min(from_y, to_y) - first_.y, grid_.rows); row < end;
         ++row) {
      cells_.push_back(row * grid_.columns +
                       first_from(x_at(first_.y + static_cast<double>(row) * grid_.cell) - first_.x,
                                  grid_.columns));
    }
  }

  void add_line(Vec2 a, Vec2 b) {
    add(a.y, b.y,
        [&](double y) { return mix(a.x, b.x, std::clamp((y - a.y) / (b.y - a.y), 0.0, 1.0)); });
  }

  const Grid& grid_;
  Vec2 first_;  // The first cell's centre, from the eye.
  std::vector<std::size_t> cells_;
};

}  // namespace

void find_visible_floor(const Sightlines& sightlines, const Floor& floor,
                        const Viewpoint& viewpoint, std::vector<SpanId>& seen) {
  RowCrossings crossings(floor.grid, viewpoint.eye.xy());
  crossings.add_region(sightlines.region(viewpoint));
  const std::vector<std::size_t>& cells = crossings.cells();
  for (std::size_t i = 0; i + 1 < cells.size(); i += 2) {
    const SpanId end = floor.first[cells[i + 1]];
    for (SpanId span = floor.first[cells[i]]; span < end; ++span) {
      const FloorSpan& own = floor.spans[span];
      const bool covered = span + 1 < end && floor.spans[span + 1].cell == own.cell &&
                           floor.spans[span + 1].z < viewpoint.eye.z;
      if (own.z < viewpoint.eye.z && !covered) seen.push_back(span);
    }
  }
}

}  // namespace hitcheck::sight
