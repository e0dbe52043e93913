// How much of each pixel a set of polygons covers, by exact area. Polygons that share an edge join
// without a seam, and where they overlap the cover is simply full.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "geometry/extent.h"

namespace hitcheck {

class CoverageMask {
 public:
  CoverageMask(int width, int height);

  /// The polygon must lie within the mask. It may run either way round.
  void add(std::span<const Vec2> polygon);

  /// Calls `paint(x, y, cover)` for each covered pixel, and leaves the mask empty.
  void drain(const std::function<void(int, int, double)>& paint);

 private:
  struct Touched {
    int first;
    int last;
  };
  void add_edge(Vec2 from, Vec2 to, double sign);
  void add_piece(int row, double left, double right, double height);

  int width_;
  int height_;
  std::vector<float> steps_;  // How the cover changes from the pixel on the left.
  std::vector<Touched> rows_;
};

}  // namespace hitcheck
