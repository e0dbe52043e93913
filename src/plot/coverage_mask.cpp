// An edge changes the cover of everything to its right by its height. Only those changes are
// stored, and a running sum along each row recovers the cover.
#include "plot/coverage_mask.h"

#include <utility>

#include "geometry/polygon.h"

namespace hitcheck {

CoverageMask::CoverageMask(int width, int height)
    : width_(width),
      height_(height),
      steps_(static_cast<std::size_t>(width + 2) * static_cast<std::size_t>(height)),
      rows_(static_cast<std::size_t>(height), {width, -1}) {}

void CoverageMask::add(std::span<const Vec2> polygon) {
  const double sign = signed_area(polygon) < 0 ? 1 : -1;
  for (std::size_t i = 0; i < polygon.size(); ++i)
    add_edge(polygon[i], polygon[(i + 1) % polygon.size()], sign);
}

void CoverageMask::add_edge(Vec2 from, Vec2 to, double sign) {
  if (from.y == to.y) return;
  if (from.y > to.y) return add_edge(to, from, -sign);
  const auto x_at = [&](double y) {
    return std::clamp(mix(from.x, to.x, (y - from.y) / (to.y - from.y)), 0.0, 1.0 * width_);
  };
  for (int row = std::max(static_cast<int>(from.y), 0); row < height_ && row < to.y; ++row) {
    const double top = std::max<double>(row, from.y);
    const double bottom = std::min<double>(row + 1, to.y);
    const auto [left, right] = std::minmax({x_at(top), x_at(bottom)});
    add_piece(row, left, right, (bottom - top) * sign);
  }
}

void CoverageMask::add_piece(int row, double left, double right, double height) {
  const auto first = static_cast<int>(left);
  const auto last = static_cast<int>(right);
  float* steps = &steps_[static_cast<std::size_t>(row) * static_cast<std::size_t>(width_ + 2)];
  for (int column = first; column <= last; ++column) {
    const double from = std::max<double>(left, column);
    const double to = std::min<double>(right, column + 1);
    const double share = first == last ? height : height * (to - from) / (right - left);
    const double beyond = (from + to) / 2 - column;
    steps[column] += static_cast<float>(share * (1 - beyond));
    steps[column + 1] += static_cast<float>(share * beyond);
  }
  Touched& touched = rows_[static_cast<std::size_t>(row)];
  touched = {std::min(touched.first, first), std::max(touched.last, last + 1)};
}

void CoverageMask::drain(const std::function<void(int, int, double)>& paint) {
  float* steps = steps_.data();
  for (int row = 0; row < height_; ++row, steps += width_ + 2) {
    const Touched touched = std::exchange(rows_[static_cast<std::size_t>(row)], {width_, -1});
    double cover = 0;
    for (int column = touched.first; column <= touched.last; ++column) {
      cover += std::exchange(steps[column], 0.0F);
      if (cover > 0.002 && column < width_) paint(column, row, std::min(cover, 1.0));
    }
  }
}

}  // namespace hitcheck
