// Where a result that is known only point by point, and only within its interval, meets a target.
#pragma once

#include <map>

#include "batch/result_pointer.h"
#include "geometry/vector.h"

namespace hitcheck::batch {

/// By the setting. A point is empty where the result has no value.
using ResultCurve = std::map<double, std::optional<Estimate>>;

struct Crossing {
  double value = 0;
  Interval range;                ///< The settings whose result cannot be told from the target.
  std::optional<Interval> jump;  ///< The results just below and just above, if it jumps there.
};

struct CrossingSearch {
  Interval between;
  double target = 0;
  bool is_whole = false;
  std::function<std::optional<Estimate>(double)> result_at;

  /// An even scan, and then bisection wherever neighbours lie on different sides.
  [[nodiscard]] ResultCurve scan() const;
  [[nodiscard]] std::vector<Crossing> crossings(const ResultCurve& curve) const;
};

}  // namespace hitcheck::batch
