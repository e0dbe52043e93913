// The earliest route on which nobody sees an intruder, or why there is none.
#pragma once

#include "sight/sim/input.h"
#include "sight/sim/work.h"

namespace hitcheck::sight {

struct FoundRoute {
  enum class Outcome { possible, no_way, too_far, seen_at_start, watched, unverified };
  /// Where and when it can least afford to be late, and by how much it can.
  struct Window {
    double seconds = 0;
    double time = 0;
    Vec3 place;
    std::optional<std::size_t> closed_by;
  };

  Outcome outcome = Outcome::watched;
  std::vector<MotionKey> keys;  ///< Of its feet, to the goal or as far as it gets.
  std::vector<Interval> crouched;
  double cell = 0;
  double margin = 0;  ///< By which its body was widened in the search.
  double duration = 0;
  double cell_by_cell = 0;  ///< The time of arrival before the corners were cut.
  double distance_left = 0;
  std::vector<std::size_t> closed_by;  ///< Those who see the way on, the longest first.
  std::optional<Window> window;        ///< None if it may be `widest_considered` late anywhere.
  /// The same path with the timing that forgives most: its window, and its time of arrival.
  std::pair<double, double> most_forgiving;

  static constexpr double widest_considered = 10;
};

/// Throws InputError for an end that is off the floor, or for too large a search.
FoundRoute find_route(const SightInput& input, const Intruder& intruder, double floor_area,
                      const Work& work);

}  // namespace hitcheck::sight
