// Safe-interval path planning (Phillips and Likhachev, 2011): A* whose states are a span, a stance
// and a stretch of time in which a body there is unseen. Within such a stretch, earlier is better.
#pragma once

#include <map>

#include "sight/sim/routes/route_floor.h"
#include "sight/sim/routes/safe_times.h"

namespace hitcheck::sight {

/// A route ends each move at one of these. Its first has no move.
struct Arrival {
  SpanId span = no_span;
  std::size_t stance = 0;  ///< 1 for crouched.
  double leaves = 0;       ///< When the move starts; before that, it waits.
  double time = 0;
};

/// By span, straight moves to others. Each ends at its last span.
using Shortcuts = std::map<SpanId, std::vector<std::vector<RouteFloor::Passed>>>;

struct IntervalSearch {
  const RouteFloor& floor;
  std::span<SafeTimes> safe;       ///< By stance.
  std::array<double, 2> speeds{};  ///< The first is the faster.
  double reaction = 0;
  double latest = 0;
  const Shortcuts* only = nullptr;  ///< Without them, it moves from cell to cell.

  /// The earliest route to the goal, or else to the nearest that it gets. Empty if it is seen at
  /// once.
  [[nodiscard]] std::vector<Arrival> run() const;
};

}  // namespace hitcheck::sight
