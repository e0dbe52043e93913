#pragma once

#include <string>

namespace hitcheck {

/// A game's way of filling the time between two ticks.
struct TraceMethod {
  /// `blend` tests as many blended poses as the hit box has interpolation steps.
  enum class Type { blend, points, fixed_time, by_distance, sample_animation };
  std::string name;
  Type type = Type::blend;
  int count = 0;      ///< Of points, or of samples per tick.
  double amount = 0;  ///< A point's radius, or the seconds or centimetres of a step.
};

}  // namespace hitcheck
