// The floor on which one intruder's route is searched.
#pragma once

#include "sight/sim/input.h"

namespace hitcheck::sight {

struct RouteFloor {
  Floor floor;  ///< All that it can walk to from its start, up to the walls.
  /// By span, where its feet are: the cell's centre, moved off a wall that is too near.
  std::vector<Vec3> places;
  std::vector<bool> can_stand;  ///< By span; else it must crouch there.
  std::vector<double> left;     ///< By span: the walk to the goal.
  SpanId start = no_span;
  SpanId goal = no_span;  ///< The nearest to it, if it cannot be reached.
  bool reaches_goal = false;
  double radius = 0;
  const World* walls = nullptr;
  Vec3 knee;  ///< From the feet to just over the highest step.

  [[nodiscard]] bool fits(SpanId span) const { return floor.spans[span].fits_agent; }

  /// A span that a move passes over, from and until which share of the move.
  struct Passed {
    SpanId span = no_span;
    Interval share;
  };
  /// Empty unless it can walk straight from one span to the other.
  [[nodiscard]] std::vector<Passed> straight(SpanId from, SpanId to) const;
};

/// `floor_area` is that of the mapped floor, by which the cells are chosen. Throws InputError for
/// an end that is off the floor, or for too many cells.
RouteFloor route_floor(const SightInput& input, const Intruder& intruder, double floor_area,
                       int jobs);

}  // namespace hitcheck::sight
