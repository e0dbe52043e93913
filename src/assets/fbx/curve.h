// One number keyed over time. Between two keys it is held, straight, or a cubic Bézier curve in
// time and value. Times are seconds on the file's own timeline.
#pragma once

#include <vector>

#include "assets/fbx/key_budget.h"
#include "geometry/vector.h"

namespace hitcheck::fbx {

struct Tangent {
  static constexpr double unweighted = 1.0 / 3;
  double slope = 0;            ///< Per second.
  double weight = unweighted;  ///< The share of the time to the other key, from 0 to 1.
};

/// How a curve gets from a key to the next.
enum class Join { hold, hold_next, linear, cubic };

constexpr bool is_held(Join join) {
  return join == Join::hold || join == Join::hold_next;
}

struct CurveKey {
  double time = 0;
  double value = 0;
  Join join = Join::linear;
  Tangent in;
  Tangent out;
};

/// What a curve does beyond its keys on one side.
struct Extrapolation {
  enum class Mode { hold, keep_slope, repeat, mirror, accumulate };
  Mode mode = Mode::hold;
  double cycles = 0;  ///< After so many it holds. May be infinite.
};

struct Curve {
  std::vector<CurveKey> keys;  ///< At least one, and their times never fall.
  Extrapolation before;
  Extrapolation after;

  [[nodiscard]] Interval keyed_time() const { return {keys.front().time, keys.back().time}; }
  [[nodiscard]] double at(double time) const;
  [[nodiscard]] bool may_jump() const;

  /// The ends of `span` and, in order between them, each time at which the curve may have a corner.
  [[nodiscard]] std::vector<double> corners(Interval span, KeyBudget& budget) const;
};

}  // namespace hitcheck::fbx
