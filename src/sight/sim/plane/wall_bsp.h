// The walls of one level plane in a binary space partition (BSP) tree, ready for many eyes.
#pragma once

#include "physics/world.h"
#include "sight/sim/plane/star_region.h"

namespace hitcheck::sight {

/// A binary space partition. It needs nothing of the walls: they may cross, touch or repeat.
class WallBsp {
 public:
  /// `walls` are in the order of their bodies; of two in one place, the earlier is seen.
  explicit WallBsp(std::span<const Wall> walls);

  /// What of `limits`, a region about `eye` that is bounded by circles, is not behind a wall.
  [[nodiscard]] StarRegion visible(Vec2 eye, const StarRegion& limits) const;

  /// With those that continue each other joined.
  [[nodiscard]] const std::vector<Wall>& walls() const { return walls_; }

 private:
  friend class BspTraversal;

  struct Piece {
    Segment2 segment;
    std::uint32_t wall;
  };
  struct Node {
    Rect bounds;
    Vec2 normal;  // Of the dividing line, on which this node's own pieces lie.
    double offset = 0;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    std::array<std::uint32_t, 2> children{};  // Behind the line and before it; 0 for none.
  };

  /// Keeps the pieces that lie on the node's line, `divider` among them, and returns the others by
  /// side.
  std::array<std::vector<Piece>, 2> divide(std::span<const Piece> pieces, const Node& node,
                                           const Piece* divider);
  std::uint32_t build(std::vector<Piece> pieces, int axis_splits);

  std::vector<Wall> walls_;
  std::vector<Piece> pieces_;
  std::vector<Node> nodes_;
};

}  // namespace hitcheck::sight
