// A swept circle against segments, in closed form. The segments are the level's cuts at a
// fighter's knee, centre and head.
#pragma once

#include "physics/world.h"

namespace hitcheck {

class WallSweep {
 public:
  /// For a fighter whose shape spans `heights`.
  WallSweep(const World& world, Interval heights);

  struct Stop {
    double fraction = 1;  ///< Of the step, that is free.
    Vec2 normal;
  };
  /// A circle that already overlaps a wall may leave it, but go no deeper.
  [[nodiscard]] Stop sweep(Vec2 from, Vec2 step, double radius) const;

 private:
  std::vector<Segment2> segments_;
  BoxTree tree_;
};

}  // namespace hitcheck
